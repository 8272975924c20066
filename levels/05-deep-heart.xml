<?xml version="1.0" encoding="utf-8"?>
<levelInfo Name="Deep Heart" Theme="Abyss">
  <level Name="The Idol" Author="Heartbreaker" Rules="dash"
         Hint="The idol's weight holds the trap down. Leave something just as heavy in its place."
         Solution="RRRRRULLLDLLLLDDDRRRL....R.DDRRRRRR.RRRUUURRDDDDDDL...............LUUUUUURRUURRRRRRRRR.R">
    <row data="        ####        " />
    <row data="      ###$$###      " />
    <row data="    ###  ..%%###    " />
    <row data="  #  *  @   &gt; !###  " />
    <row data="### %%%%%%% %%%%%###" />
    <row data="#$  %%&amp;%==% %==%$ $#" />
    <row data="#.    .%==% %==%. .#" />
    <row data="#  %%% %%%% %%%%   #" />
    <row data="#$ %%% #   $&gt;      #" />
    <row data="#. %%%%%%%%@%%%%%% #" />
    <row data="#  %======%0%====% #" />
    <row data="#  &lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt; #" />
  </level>
  <level Name="Pearl Diver" Author="Heartbreaker" Rules="dash"
         Hint="Two bombs for seven clams. Most lids can be shoved aside, if you leave them room."
         Solution="RRRRDRLLLLDDDDDRULLLDRLLRUUUUUULLDDLLUUURRDL..........LDDLRRRRRRRRRRRRUUULLLLLL">
    <row data="         !          " />
    <row data="       &amp; * &amp;        " />
    <row data="  ...............   " />
    <row data="                    " />
    <row data="                    " />
    <row data="=                  =" />
    <row data="==                ==" />
    <row data="==%@ @ @ @ @ @ @%===" />
    <row data="==%$%$%$%$%$%$%$%===" />
    <row data="==%0%0%0%0%0%0%0%===" />
    <row data="==%%%%%%%%%%%%%%%===" />
    <row data="====================" />
  </level>
  <level Name="Plumb Line" Author="Heartbreaker" Rules="dash"
         Hint="Fill the well until the bomb can burst between the bricks. Bury no heart, and burn none."
         Solution="RRRRUL.LLDLLLLLURR..R..RR.....LDDDDDDLLLLLLLLDDDRUURRURRRRRDDDUUURRRRRDUURRRDDDDUUR">
    <row data="===%%$%@%&amp;%$%@%%====" />
    <row data="===% . . . . . %====" />
    <row data="===#     *     #====" />
    <row data="===###       ###====" />
    <row data="%%%%%##     ##%%%%%%" />
    <row data="%    %##   ##%     %" />
    <row data="% $  %%%# #%%%  $  %" />
    <row data="% .     # #     .  %" />
    <row data="%   $  %% %%  $   !%" />
    <row data="%  ... %% %% ...  %%" />
    <row data="%$.....%% %%.....$%=" />
    <row data="%%%%%%%%% %%%%%%%%%=" />
  </level>
  <level Name="Flak" Author="Heartbreaker" Rules="dash"
         Hint="A flying bomb goes off where it meets a stone. Arrange a meeting beside each brick."
         Solution="UUUUUUUULLLRRRDDDDDDDDLLLLUUUUUURRRRRRRRRDULLLLUURRRLLLDDDDDDDDRRRRUUUULLLLLLLLLULLLLUDDDRRUURRDRRRRRRRRRDRRRRUDDDULLDR">
    <row data="====%%%%%%%%%%%%====" />
    <row data="====%   @  @   %====" />
    <row data="%%%%% %%%  %%% %%%%%" />
    <row data="%$ $%.        .%===%" />
    <row data="%. .#.%%%  %%%.%%%%%" />
    <row data="%   %.        .%$ $%" />
    <row data="%$ $%.%%%  %%%.#. .%" />
    <row data="%%%%%.        .%   %" />
    <row data="%===%.%%%  %%%.%$!$%" />
    <row data="%===%.   *    .%%%%%" />
    <row data="%===%&amp;%%%%%%%%&amp;%===%" />
    <row data="%%%%%0%======%0%%%%%" />
  </level>
  <level Name="Crossed Wires" Author="Heartbreaker" Rules="dash"
         Hint="The fuse has a gap, and one link too many. Trace it to its ends before you borrow one."
         Solution="RRDDDUUUURRRRDLLLRRRRRDURLLLLLLLLLLLL....................DDLLLDDDRRRRDDDDLLLLRRRRUUUULLLLUUURRRRRRRRRRRDDDLLLLDDDDRRRRRRRU">
    <row data="%%%%%         %%%%%%" />
    <row data="%      *    @      %" />
    <row data="%%%%.%%%%.%%%%%.%%%%" />
    <row data="%&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp; &amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;%" />
    <row data="%&amp;%%0%%%%.%%&amp;%%0%%&amp;%" />
    <row data="%&amp;%%%%%%%%%%&amp;%%%%%&amp;%" />
    <row data="%&amp;&amp;&amp;&amp;&amp;%%&amp;&amp;&amp;&amp;&amp;%%&amp;&amp;&amp;&amp;%" />
    <row data="%%%%%&amp;%%&amp;%%%%%%&amp;%%%%" />
    <row data="%===%#%%#%====%&amp;%===" />
    <row data="%%%%% %% %%%%%%!%%%%" />
    <row data="%$ $   %  $  $     %" />
    <row data="%%%%%%%%%%%%%%%%%%%%" />
  </level>
  <level Name="Bombing Run" Author="Heartbreaker" Rules="dash"
         Hint="One dash through the tunnel drops all four. Three must hit brick, and one must never fall."
         Solution="DRRRDDURRRRRRRRRRRRDUUUULLLRRDDLLLULRLLLLLLLLDUUUR...R...R...R..DDDDDDDLLLLLLLLLDURRUULLLLLLLLDDLLLDURRRUURRRRDD">
    <row data="===% %=% %=% %=% %==" />
    <row data="%%%%&amp;%%%&amp;%%%&amp;%%%&amp;%%%" />
    <row data="  &gt;&gt;.&gt;&gt;&gt;.&gt;&gt;&gt;.&gt;&gt;&gt;.&gt;&gt; " />
    <row data=" %%% %%% %%% %%% %% " />
    <row data="    $        @  $ % " />
    <row data=" *  .      .... . % " />
    <row data="    .         0 . % " />
    <row data="    .           . % " />
    <row data="%%%%.%%% %%% %%%.%% " />
    <row data="%$  #%=%!%$#    #   " />
    <row data="%$%%%%=%%%$% %%%%%%%" />
    <row data="%%%========%%%======" />
  </level>
  <level Name="Pachinko" Author="Heartbreaker" Rules="dash"
         Hint="A stone bounces right off every peg, unless a balloon is in its way. Steer one into each cup."
         Solution="DDDDDDDDRRRRRRRLUURRLUURRDDRRRDDLLLRRRUULLRRRRRRRRRUUUUUULLLLLLLLLLDDLDDRLLLLLLLLLUUUURRRRRRRRRDDLDDLDDLDDDDDLLLLRRRRUUURRRRDDDRRRRRR">
    <row data="*    @       @      " />
    <row data=" %%%%%%%% %%%%%%%%% " />
    <row data="                    " />
    <row data=" # # # # # # # # #  " />
    <row data="                    " />
    <row data="  # # # # # # # # # " />
    <row data="                    " />
    <row data=" # # # # # # # # #  " />
    <row data="       0 0 0        " />
    <row data="%% % %&amp;% %&amp;% % % % %" />
    <row data="%%%%%%#%%%#%%%%%%%%%" />
    <row data="=%$ $   %   $ $ !%==" />
  </level>
  <level Name="Spirit Level" Author="Heartbreaker" Rules="dash"
         Hint="The bomb needs a flat road. Bring all four columns level with it, no higher and no lower."
         Solution="LLLDDDDRRRRRLUUUURRRRRLLLLLLLLLDDDDRRRRRRRRRRLLLLLLUUUULLLLLLDDDDDDDDDRRRRRRRRRRRRRRURRL.RLDLLLLLLLLLLLLLLLUUUUURRRRRRRRRRRRRRRRLLLLLLLLLLLLLLLLDDDDDRRRRRRRRRRRRRRURRLDLLLLLLLLLUURRLLDDLLLLLLUURRRRLLLLUUURRRRRRRRRRRRRRRRRR....RDDDDDLRDL">
    <row data="====================" />
    <row data="     *   @       %==" />
    <row data=" % %%% %%%%% %%% %==" />
    <row data=" % %%% %===% %=%%%%%" />
    <row data=" % %@% %%%%% %%%@%%%" />
    <row data=" &amp;  @       .   @   " />
    <row data=" %%%@%%% %%%@%%%@%% " />
    <row data=" %%%@%%% %%%0%%%$%% " />
    <row data="    $%  $%=% %%%$%%#" />
    <row data=" %%%%% %%%%%%%  $%% " />
    <row data="                %%$ " />
    <row data="%%%%%%%%%%%%%%%%%%!$" />
  </level>
  <level Name="Leapfrog" Author="Heartbreaker" Rules="dash"
         Hint="Four pits to bridge, and two stones. A stone that lies on grass can be raised and used again."
         Solution="UUUURRRRRDDDLLLDRRRRRULLLLLLLDRRRRRLLLLLDDDDDRRRRRRRRUULLULLLLLLUUUUUURRRRRRRRDDLDDRRRULLLLLDRRRRRRRLLLLLLLDDDRRRRRURRDDDLUUUUUUULLLUURRRRRRDDDLLDRRRRR....DDDDDLLLRRRR">
    <row data="====================" />
    <row data="   @               =" />
    <row data=" %%%% %% %% %% %%% =" />
    <row data="                   =" />
    <row data="                   =" />
    <row data="*&amp; @               =" />
    <row data=" %%%% %% %% %% %% %%" />
    <row data=" .......%....%%%% %=" />
    <row data="       0 0   %==%#%=" />
    <row data="             %%%% %%" />
    <row data=".  $   $   $ %$ $ !%" />
    <row data=".............%%%%%%%" />
  </level>
  <level Name="Deep Heart" Author="Heartbreaker" Rules="dash"
         Hint="Two bombs for the seals and a stone for the fuse. Send the balloons across before you begin."
         Solution="UURRRRDDRDULLLLLLDDR.RRRLLDDRRURLLLLL.UUURRRRRRRRRRRUURRRRDDLLLLLLRRRRRRRDDL.LLLDLRDLLLDD.........DDRRLLLLUU">
    <row data="==%%%%%=====%%%%%===" />
    <row data="=%$$$$$%===%$$$$$%==" />
    <row data="% .....%%%%%..... %=" />
    <row data="% *            &amp;  %=" />
    <row data="% %%%%%.% %.%%%%% %=" />
    <row data="% &gt; &amp;   % %   @ &lt; %=" />
    <row data="% &lt; ....%#%.... &gt; %&amp;" />
    <row data="%%%  0  0       %%%&amp;" />
    <row data="&amp;&amp;&amp;%   %%#%%   %&amp;&amp;&amp;&amp;" />
    <row data="&amp;&amp;&amp;&amp;%%%!% %$%%%&amp;&amp;&amp;&amp;&amp;" />
    <row data="&amp;&amp;&amp;&amp;&amp;&amp;%#% %#%&amp;&amp;&amp;&amp;&amp;&amp;&amp;" />
    <row data="&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;" />
  </level>
</levelInfo>
