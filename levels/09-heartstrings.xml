<?xml version="1.0" encoding="utf-8"?>
<levelInfo Name="Heartstrings">
  <level Name="String of Hearts" Author="Heartbreaker" Rules="classic"
         Hint="Unthread the string one balloon at a time, and park each one where it will cork nothing."
         Solution="LLUL.R.LLLLLLLLLDLLUDRRULLLLRRRRRDDR.R.UULLLLLLLLLLLRRRRDDRRUULLLL.RUDLLLLLLLDDDDLD...R">
    <row data="        ...         " />
    <row data="      .......       " />
    <row data="    ....=%%%%..     " />
    <row data="  .%%%%%%% $%%%%.   " />
    <row data="...% .     0 % %... " />
    <row data="..=%    %% 0  *%=..." />
    <row data="===%     % 0   %===." />
    <row data="===%    %%%0   %====" />
    <row data="===%    %=%$   %====" />
    <row data="===%  $!%=%0   %====" />
    <row data="===%%%%%%=%%%%%%====" />
    <row data="====================" />
  </level>
  <level Name="Upstairs, Downstairs" Author="Heartbreaker" Rules="dash"
         Hint="The cellar is too crowded. Send a stone upstairs, and let it down again where there is room."
         Solution="RLULLDLLDDRRRRLDULRRLDDRRRRDULLUULLLLLUURRURRDRRRRRRDD">
    <row data="####################" />
    <row data=" ##             ##  " />
    <row data=" # %%%%%%%   %%% #  " />
    <row data=" # % %  @%%%%% % #  " />
    <row data=" # % $  *      % #  " />
    <row data=" # % %%%%%%%%% % #  " />
    <row data=" # %.@     %  !% #  " />
    <row data=" # %%%%.% % %%%% #  " />
    <row data=" #  %  @      %  #  " />
    <row data=" #  %  0%%%$  %  #  " />
    <row data=" #  %%%%% %%%%%  #  " />
    <row data="####################" />
  </level>
  <level Name="Heavy Hearts" Author="Heartbreaker" Rules="dash"
         Hint="These hearts are ballast, bridge and cargo. Take each one only when it has done its work."
         Solution="DRRDULLLLR...ULUU.RRRR..DULLLLUL">
    <row data="                    " />
    <row data="   =============    " />
    <row data="   =%%%%%=%%%%%=    " />
    <row data="  ==%   %=%   %==   " />
    <row data="  =%%%!.%%%  %%%=   " />
    <row data="  =%  % @      %=   " />
    <row data="  =%   $%%%$   %=   " />
    <row data="  =%% %$ * %% %%=   " />
    <row data="  ==%% 0  @  %%==   " />
    <row data="   ==%%0%%%$%%==    " />
    <row data="    ==%%%=%%%==     " />
    <row data="     =========      " />
  </level>
  <level Name="Volley" Author="Heartbreaker" Rules="dash"
         Hint="A stone can be pushed while it falls. Step out from under it, then turn and strike as it passes."
         Solution="DDRLUURRURRRDDDLLRLDDRRLUUUUULLDLLDDRDD">
    <row data="                    " />
    <row data="   # # # # # # #    " />
    <row data="  # %%%%%%%%%%% #   " />
    <row data="  # %   @% @  % #   " />
    <row data="  # %  %*@ %  % #   " />
    <row data="  # %  % % %  % #   " />
    <row data="  # %     @ . % #   " />
    <row data="  # %% %% %  %% #   " />
    <row data="  #  %  %!%$ $% #   " />
    <row data="  #  %%%%%%%%%% #   " />
    <row data="...................." />
    <row data="...................." />
  </level>
  <level Name="Pinprick" Author="Heartbreaker" Rules="classic"
         Hint="One balloon can never be pushed out of your way, so burst it. The bomb must stop right beside it."
         Solution="LDDRRDDLLL.RRUULLLRRRRUULLLL.RRDDLDDLLLUURRRRRRUURRRDD.R.R.LLLLLLLL..........DDDRRD">
    <row data="         #          " />
    <row data="         #          " />
    <row data="     %%%%%%%%%      " />
    <row data="     % *@    %      " />
    <row data="   %%% %% %% %%%    " />
    <row data="   %    .&amp;   $$%    " />
    <row data="   %% %% %%%%%%%    " />
    <row data="    %  0 %%%%%      " />
    <row data="    %% % 0 % %      " />
    <row data="     %%% %!%%%      " />
    <row data="     ==%%%%%==      " />
    <row data="      =======       " />
  </level>
  <level Name="Pit Props" Author="Heartbreaker" Rules="dash"
         Hint="Step off a balloon and it takes your place. Push one out from under its load, and you take its place."
         Solution="UDDLDLLLLLLLUUURRRDULLLDDDRRRRRRUUULLLLLLDDDRRRRRRUUULLLRRRDDRRUULLLRRUDLLLU">
    <row data="####################" />
    <row data=" ##             ##  " />
    <row data=" #               #  " />
    <row data=" #  %%%  %%%%%%  #  " />
    <row data=" # %% %%%%!%%$%% #  " />
    <row data=" # %    &amp;  $ 0$% #  " />
    <row data=" # %    %.%0 0*% #  " />
    <row data=" # %   % . %   % #  " />
    <row data=" # %%       &amp; %% #  " />
    <row data=" #  %%%%%%%%%%%  #  " />
    <row data=" #               #  " />
    <row data="####################" />
  </level>
  <level Name="Goods Lift" Author="Heartbreaker" Rules="classic"
         Hint="The tunnels are for you, and the shaft is for the goods. A heart is heavy enough to call the lift."
         Solution="R.......LUUU.LLLLLLLLLRRRRRRRR.LDDDDRR..RRRRURLU.L..LDLLUUULLLLLLLDDL">
    <row data="=#===============#==" />
    <row data="##===============###" />
    <row data="=#%%%%%%%%%%%%%%%#==" />
    <row data="##%     0$   &gt;  %###" />
    <row data="=#%%% %%%@%%  %%%#==" />
    <row data="##% !   %0%  &lt;  %###" />
    <row data="=#%  %% &gt;* $%% $%#==" />
    <row data="##%% &lt;  %  &gt; @ %%###" />
    <row data="=#%  %  % %  %  %#==" />
    <row data="##%%%%%%%%%%%%%%%###" />
    <row data="=#===============#==" />
    <row data="##===============###" />
  </level>
  <level Name="The Last Straw" Author="Heartbreaker" Rules="dash"
         Hint="Take the high heart, and the bomb shuts you in. A heart cannot light a bomb, but it can sink one."
         Solution="LDDLDLLLLLDURRRRRURUULLLLLLULLR.....LDDURRRRRRRRRD">
    <row data="...................." />
    <row data="...#####...#####...." />
    <row data="...#%%%#####%%%#...." />
    <row data="..##%$%%%#%%% %##..." />
    <row data="..#%%.  %%% @ %%#..." />
    <row data="..#% &amp;#     0 *%#..." />
    <row data="..#% 0%%%%%%% !%#..." />
    <row data="..#%%#  %%% @$%%#..." />
    <row data="..##%%      .%%##..." />
    <row data="...##%%$%%%%%%##...." />
    <row data="....##%%%######....." />
    <row data=".....#####.........." />
  </level>
  <level Name="Hot Potato" Author="Heartbreaker" Rules="dash"
         Hint="The bomb would burst one step short of the brick. Get under it, step aside, and shove it as it falls."
         Solution="LUURRURRDRRDDLLLLDLLLRUUURRRRRLLLLLDDDRRURRRDRRLRL....LLDL">
    <row data="..==....===....==..." />
    <row data="...==....=....==...." />
    <row data="....==%%%%%%%==....=" />
    <row data="=...%%%     %%%...==" />
    <row data="==..%  &amp;  $   %..==." />
    <row data=".==.%% %%%%% %%.==.." />
    <row data="..==%% * 0   %%==..." />
    <row data="...=%$.  %  . %=...." />
    <row data="....%%  %!# 0%%....=" />
    <row data="=....%%%%%%%%%....==" />
    <row data="==....==...==....==." />
    <row data=".==....==.==....==.." />
  </level>
  <level Name="Special Delivery" Author="Heartbreaker" Rules="classic"
         Hint="Raise one bomb and take it over to the other. Its road has two holes, and you have one stone."
         Solution="L.UUURRRRRRRRRRRRR.DULLLLLLLLUUR.LDDRRRRRRLLLDL.URRRRRRDURRRRRRRR.........RDDLLDD">
    <row data="                    " />
    <row data="                    " />
    <row data="    %%%%%%%%%%%     " />
    <row data="    % @     % %     " />
    <row data="    % % %%%%% %     " />
    <row data="    %   0     %     " />
    <row data="    %..%$% %%$%     " />
    <row data="    % &amp; %%%  &amp;%     " />
    <row data="    % * %%%  %%     " />
    <row data="    %%0%#  ! %      " />
    <row data="     %%%%%%%%%      " />
    <row data="====================" />
  </level>
  <level Name="Knock-On" Author="Heartbreaker" Rules="classic"
         Hint="The first bomb only opens a way to the second. Save a stone to send down after it."
         Solution="ULRD.RRR.L.RRRLLUURRRDDLLLLLL..........LUUUU.RRRRRRRRDDDDLLLLLL.........DDRRRLLLUURUUU">
    <row data="...................." />
    <row data="...................." />
    <row data="===%%%%%%%%%%%%%====" />
    <row data="===% %  $@   % %====" />
    <row data="###%    %!%    %####" />
    <row data="###%%%   @   %%%####" />
    <row data="====% @ %$%   %=====" />
    <row data="====%%#*.&amp;   %%=====" />
    <row data=".....%  #%%% %......" />
    <row data=".....%% &amp;  $%%......" />
    <row data="======%%%%%%%=======" />
    <row data="====================" />
  </level>
  <level Name="Return to Sender" Author="Heartbreaker" Rules="dash"
         Hint="Lift the bomb out of its shaft, and rescue what rolls in. Then send it back where it came from."
         Solution="RUULLLLRDDRRRRUULLLLLRDDRRLDDDUUULULURRRRDRDLLL.....DDDLLLRRRUUURU">
    <row data="                    " />
    <row data="    ###########     " />
    <row data="   ##%%%%%%%%%##    " />
    <row data="   #%% .  $  %%#    " />
    <row data="   #%    %!   %#    " />
    <row data="   #%  % 0*@  %#    " />
    <row data="   #%%%%%&amp;.%%%%#    " />
    <row data="   ##%%%$0 %%%##    " />
    <row data="    #%$ &amp; #  %#     " />
    <row data="....#%%%%%%%%%#....." />
    <row data="....###########....." />
    <row data="...................." />
  </level>
  <level Name="There and Back" Author="Heartbreaker" Rules="classic"
         Hint="The top gallery has no room to pass. Wherever you push a balloon, keep a way to get behind it."
         Solution="URUULLLL.UURRRRRRRRRRRRR.DDRRRUULLLLLLLLLLLLLLLLLLRDDRRDRRRRRRURRUULLLLLLLLLLLLLLLDDRRDRRRRRLLDD.LRUULLDLL">
    <row data="        ...         " />
    <row data="      .......       " />
    <row data="  %%%%%%%%%%%%%%%   " />
    <row data="  %           % %   " />
    <row data="..%   %%%%%.%   %.. " />
    <row data="..%%  0 %%% @  %%..." />
    <row data="===%%%%  0  %%%%===." />
    <row data="====%!  %@%   %=====" />
    <row data="====% *%$0 %  %=====" />
    <row data="====%%%%%%%%%%%=====" />
    <row data="====================" />
    <row data="====================" />
  </level>
  <level Name="Yo-Yo" Author="Heartbreaker" Rules="dash"
         Hint="The bomb must go down, up and down again, all without a bump. Only then is it time for the stone."
         Solution="RULLULLR.LDLLURRRRDLLRRRRDDLRUULLRLULLDRRLLULLDRRDURRR......DDDLLLLDRRURRUUULLLLLLD">
    <row data="         #          " />
    <row data="         #          " />
    <row data="        %%%         " />
    <row data="      %%%$%%%       " />
    <row data="    %%%  0  %%%     " />
    <row data="   %%      @&amp; %%    " />
    <row data="   %  ! % %.*  %    " />
    <row data="   %   %%%%%.  %    " />
    <row data="   %%%#    #0%%%    " />
    <row data="     % %$  %.%      " />
    <row data="     %%%%%%%%%      " />
    <row data="      =======       " />
  </level>
  <level Name="House of Cards" Author="Heartbreaker" Rules="dash"
         Hint="A bomb can be a prop, a plank, or a way to be rid of a stone. Here you need all three."
         Solution="LDDLLLRRRUULLLLULDRRRURRDDDLLLLLLRRRUURURRDDDLLLLLRRUULLLR.....LDLLDRRRRRRRLLUURRRR....DDDULLLLLLLLD">
    <row data="        ###         " />
    <row data="       #####        " />
    <row data="      #%%%%%#       " />
    <row data="     %%%@  %%%      " />
    <row data="    %%&amp; .%   %%     " />
    <row data="   %%#.  @   *%%    " />
    <row data="  #%   %%$#%   %#   " />
    <row data=" ##%     &amp;   # %##  " />
    <row data=" ##%%!%&amp;%%%%%$%%##  " />
    <row data=" ###%%%%%###%%%###  " />
    <row data="####################" />
    <row data="####################" />
  </level>
</levelInfo>
