<?xml version="1.0" encoding="utf-8"?>
<levelInfo Name="Short Fuse" Theme="Foundry">
  <level Name="Wildcat Well" Author="Heartbreaker" Rules="dash"
         Hint="Three bombs, three layers of rock. Climb down and clear the hole before you drop the next one."
         Solution="RRRURRDRR....RDDDDDDUUUUUUULLLLLDRRRR.RD...DDDDDDDLLLRRRUUUUUUUUURRRRDLLLLDDDDDDLLLLLLRRRRRRRRRRRRLLLLLLDDRRRLLLDDLLLLRRRRRRRRRR">
    <row data="                    " />
    <row data=" *  &amp;  &amp;    &amp;       " />
    <row data="   %%%%%% %%%%%%    " />
    <row data="      %%   %%       " />
    <row data="     %%     %%      " />
    <row data="......... .........." />
    <row data="####################" />
    <row data="===$ $  #$#  $ $====" />
    <row data="####################" />
    <row data="======$.....$=======" />
    <row data="####################" />
    <row data="==== $ $   $ $ !====" />
  </level>
  <level Name="Show the Door" Author="Heartbreaker" Rules="dash"
         Hint="A shut door is no stronger than brick, and you need only one. Which of the three will you keep?"
         Solution="URRRRRRRRRDLLLLLLLL..LD..DDDDDDLLRRRLUUUUUUURRRRRDDDDDDDLRRLUUUURRRRDDDDRRRRLLUUU">
    <row data="                    " />
    <row data="    *  &amp;    &amp;       " />
    <row data="   % %%%% %%%%% %   " />
    <row data="  %% %==% %%%%% %%  " />
    <row data=" %%% %==% #   % %%% " />
    <row data="%%%%!%%%%!%%% %!%%%%" />
    <row data=" #    ##   #      # " />
    <row data=" #    ##   #      # " />
    <row data=" #$$ $##$ $# $$ $$# " />
    <row data=" ################## " />
    <row data=".##################." />
    <row data="...................." />
  </level>
  <level Name="Beat the Fuse" Author="Heartbreaker" Rules="dash"
         Hint="Light it and run, for the fuse ends at your door. One heart is nearer to the fire than the rest."
         Solution="R.......RDDDDDRRRRRRRRRRRRRRDDDDDULLLLLLLLLLLLLLLDD">
    <row data="*@                  " />
    <row data="%% %%%%%%%%%%%%%%%%%" />
    <row data="=%&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;" />
    <row data="=%#%%%%%%%%%%%%%%%%&amp;" />
    <row data="=%................%&amp;" />
    <row data="=%..$..$..$..$....%&amp;" />
    <row data="=%..%..%..%..%....%&amp;" />
    <row data="=%................%&amp;" />
    <row data="=%%%%%%%%%%%%%%...%&amp;" />
    <row data="=.................%&amp;" />
    <row data="=.%%%%%%%%%%%%%%$%%&amp;" />
    <row data="=!&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;" />
  </level>
  <level Name="Soft-Hearted" Author="Heartbreaker" Rules="dash"
         Hint="A falling stone would light your only bomb. A falling heart is too soft to, and makes a fine pillow."
         Solution="LLLLLLLLLLLLRRRRRRUURRRRRRRRRDDDDDDLLLLLLLLLL.RLLL....LDDDLLLRRRRRRRRRRRRRRR">
    <row data="========%@%=========" />
    <row data="=        .         =" />
    <row data="= %%%%%%%$%%%%%%%% =" />
    <row data="=  $     .     * % =" />
    <row data="=%%%%%%%% %%%%%%%% =" />
    <row data="=======%% %%=====% =" />
    <row data="====%%%%% %%%%%%%% =" />
    <row data="====%    &amp;   $ $   =" />
    <row data="====% %%%%%%%%%%%%%=" />
    <row data="=%%%%#%%%%%%%%%%%%%=" />
    <row data="= $ $  $ $ $ $ $ ! =" />
    <row data="====================" />
  </level>
  <level Name="Two Birds" Author="Heartbreaker" Rules="dash"
         Hint="One bomb, two cages: drop it between the beaks. It can ride over hearts, but must never land on one."
         Solution="DRRRDLLRRRRRDLLRRRRDDDDDLLLLDLLLRRRURRRRRRRRDRRRLLLULLLLUUUUURRRRRRRRRRDDDDDDDL">
    <row data=" * &amp;                " />
    <row data=".....          ....." />
    <row data=".....          ....." />
    <row data=" ....$$$$ $$$$..... " />
    <row data="   %%%%%% %%%%%%    " />
    <row data="                    " />
    <row data="     ###   ###      " />
    <row data="#   ## #   # ##   # " />
    <row data="#####   # #   ##### " />
    <row data=" #$ $ ## % ## $ $#  " />
    <row data="  ###### % ###### ! " />
    <row data="........%%%........." />
  </level>
  <level Name="Missing Link" Author="Heartbreaker" Rules="dash"
         Hint="Three hatches and a single drop. The bomb upstairs is both your match and a part of the fuse."
         Solution="RRURRDDDLLDRRURRRDURRRDLLLURRRRRRDLLLLLULLLLLLLLDRRULLLLDRRRULLLLLDRRRRURRRRUUULLDRR.......DDDLLLDDDDLULLDURRRUUURRRRRRDDDRRRDULLDLUUUULLLDDDDLRRLD">
    <row data="     %%%%%%%%%      " />
    <row data="   %%%       %%%    " />
    <row data=" %%% * &amp;       %%%  " />
    <row data="%%%%%%%%% %%%%%%%%%%" />
    <row data="%                  %" />
    <row data="% &amp; &amp; &amp; &amp;   $ &amp; &amp; $%" />
    <row data="%%%%%%#%%#%%#%%%%%%%" />
    <row data="==%    %   %    %===" />
    <row data="==% $  %   %  $ %===" />
    <row data="==%$%$ %$ $% $%$%===" />
    <row data="==%%%%%%%!%%%%%%%===" />
    <row data="...................." />
  </level>
  <level Name="Out from Under" Author="Heartbreaker" Rules="dash"
         Hint="Light it now and the hearts go too. Get under the fuse and keep running: it sinks softly behind you."
         Solution="LLLLLLLDDDDDRRRRRUR.LLL.R..LLRRRDDDDLDLDDRRRRRRRRRRRRRUUUULLLUUURRRRRRULLLLLLDDDDRRRDDDDLLLLLLLLLLLLLLLLUUUUUUUUUUURRRRRRRR..RD....D.DDDDDDLDLRURRRDRLLL">
    <row data="       *@           " />
    <row data=" =======% %%======= " />
    <row data=" =$=$=$=% %%=$=$=$= " />
    <row data=" &amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp; " />
    <row data=" .......%##%....... " />
    <row data=" .......%  %....... " />
    <row data="        %  %        " />
    <row data="       %%  %%       " />
    <row data="      %%    %%      " />
    <row data="     %%$ !  $%%     " />
    <row data="....%%%%%%%%%%%%...." />
    <row data="...................." />
  </level>
  <level Name="Pontoon" Author="Heartbreaker" Rules="dash"
         Hint="A bomb in a soft pit is a bridge for the next. Afterwards, dig it out and use it again."
         Solution="URRRRRDRRRULLLLLDRRRRRRRRRULLLLLLLLLLLDRRRRRRRRRRRRRRR....RDDDDDDLRRLUUUUUULLLLLLLLLLLLLLLLLDDRRRRRRRRRRRRRRDLDDUULULLDLLLURRRRRDLLLDDUULLLLLL.LD...DDDDDLRRLUUURRURRL.....RDDDDRRRRRRRRRRRR">
    <row data="                    " />
    <row data="* &amp; &amp; &amp;             " />
    <row data=" %%%%%%%% %%% %%% %%" />
    <row data="         .   .  % %=" />
    <row data="                %#%=" />
    <row data="%% %%% %%.%%%.%%% %=" />
    <row data="=% %  .%=$===$==   =" />
    <row data="=% # % %========$$$=" />
    <row data="=%#%%% %============" />
    <row data="=% %%%#%%%%%%%%%%%%=" />
    <row data="=$ $%   $ $ $ $ $ !=" />
    <row data="====================" />
  </level>
  <level Name="Depth Charge" Author="Heartbreaker" Rules="dash"
         Hint="A bomb bursts where it lands, and takes one stone with it. There is not a stone to spare."
         Solution="URRRRRDRRRDDLLLDRR....RDDDDDDLLLLLRRRRRUUUUUUUUUURRRDLLURRRRDLLLLULLLLLLDRRRRULLLLLLDRRRRRRRDDLLLLLDRRRRURRRRDLL....LDDDLLLLLRRRRRDRRRRRRR">
    <row data="                    " />
    <row data=" * @ @ @   @ @      " />
    <row data="  %%%%%%% %%%%%%%   " />
    <row data="                    " />
    <row data="     &amp; &amp;   &amp;        " />
    <row data="==%%%%%%% %%%%%%%===" />
    <row data="========% %=========" />
    <row data="=== $ $ # %=========" />
    <row data="========% # $ $ !===" />
    <row data="========% %=========" />
    <row data="=== $ $ # %=========" />
    <row data="========% %=========" />
  </level>
  <level Name="Two Places at Once" Author="Heartbreaker" Rules="dash"
         Hint="The walled-up stone will roll right unless you stand in its way. Buy yourself the time to get there."
         Solution="URRRRRDLLLLDULLLDULLLDULL.LLLDDDDDDDRRRRRRRRRRR................................................LLDDLLLLLLLLRRRRRRRRDRRRRURRRRR">
    <row data="                    " />
    <row data="          *   @     " />
    <row data=" % %%$%%$%%$%%%%% %%" />
    <row data=" %&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;%" />
    <row data=" %%%%%%%%%%%%%%%%%&amp;%" />
    <row data=" %=======%@%%%%%%%&amp;%" />
    <row data=" %=======%#&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;%" />
    <row data=" %%%%%%%%% %%%%%%%%%" />
    <row data="            %=======" />
    <row data="%%%%%%%%% # %=======" />
    <row data="=$ $ $#&amp;&amp;&amp;%%% $ $ !=" />
    <row data="=%%%%%%%%#    %%%%%=" />
  </level>
</levelInfo>
