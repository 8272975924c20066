<?xml version="1.0" encoding="utf-8"?>
<levelInfo Name="Old Light" Theme="Aurora">
  <level Name="Widdershins" Author="Heartbreaker" Rules="classic"
         Hint="By the old rules things roll left first. Keep every left turn full, and a stone must go right."
         Solution="RR.R.R.R.R...RDDRRRRRRRRRUULLLLL.L.L.L......LDDLDURRRRRDDDDDDLDURRDDDLLLLLUUULLLLDDDL">
    <row data="   *  @       @     " />
    <row data=" %%%%%%%%% %%%%%%%% " />
    <row data="                    " />
    <row data="        #$#         " />
    <row data="       #####        " />
    <row data="      #####         " />
    <row data="     ###### #       " />
    <row data="    ##########      " />
    <row data="   ###$ $ $##       " />
    <row data="  ####. . .##$#     " />
    <row data=" #####     ###%&amp;%..." />
    <row data="%%%%%!         #%%%%" />
  </level>
  <level Name="Tender Heart" Author="Heartbreaker" Rules="classic"
         Hint="Here even a falling heart lights a bomb. Pick them in such a way that none can drop."
         Solution="RRRUURRRUUUUUULLDLLLLLLULDLDRDRRRRURURRDLDLDLLULLDRDRRLDDDRRRR">
    <row data="====================" />
    <row data="=                  =" />
    <row data="=     $$   $$      =" />
    <row data="=   %$$$$ $$$$%    =" />
    <row data="=   %$$$$$$$$$%    =" />
    <row data="=   %&amp;$$$$$$$&amp;%    =" />
    <row data="=    %&amp;$$$$$&amp;%     =" />
    <row data="=.    %&amp;$$$&amp;%     .=" />
    <row data="=..    %&amp;$&amp;%     ..=" />
    <row data="=...    %.%     ...=" />
    <row data="=....    *   ! ....=" />
    <row data="====================" />
  </level>
  <level Name="Slow Burn" Author="Heartbreaker" Rules="classic"
         Hint="A fallen bomb burns for a moment before it blows. Dig under it and keep running."
         Solution="RRRRRRRRRRRRRRRRRRRDDDDDLLLLLLLLR.......RRDDRRLLLLRRUURRRRRUUUUULLLLLDDLRRLUULLLLLDDLRRLUULLLLLDDLRRLUULLLLDDDDDRRRRRR.......LLDDLLRRRRLLUURRRRR.D">
    <row data="===%%%==%%%==%%%====" />
    <row data="===%&amp;%==%&amp;%==%&amp;%====" />
    <row data="*   .    .    .$    " />
    <row data=" %%%#%%%%#%%%%#%%%% " />
    <row data=" =%$ $%%$ $%%$ $%== " />
    <row data=" =%%%%%%%%%%%%%%%== " />
    <row data=" ==%&amp;%==%&amp;%==%&amp;%=== " />
    <row data="    .  $ . $  .     " />
    <row data="%%%%#%%%%!%%%%#%%%%%" />
    <row data="=%$   $%%%%%$   $%==" />
    <row data="=%%%%%%%===%%%%%%%==" />
    <row data="====================" />
  </level>
  <level Name="Smoke Signals" Author="Heartbreaker" Rules="classic"
         Hint="Dig under a stone and it drops. Blast under it, and it rolls off the smoke, if it has room."
         Solution="LLLLLDDRRRRDLULLLUURRRRRRRURRRRRRRRRRRDDDLLLLDRURRRUUULLLLLLLLLLLD.R...............RDDDLLLLLLDDDDDDRRRRLLLLLLRRUUUUUURRRRRRRRRRRRDDDDDDLLLLRRRRRR">
    <row data="                   =" />
    <row data="     * &amp;           =" />
    <row data=" %%%%%%%% %%%%%%%% =" />
    <row data="   ..@%%% %%%@..   =" />
    <row data="%%%...&amp;&amp;&amp; &amp;&amp;&amp;...%%%=" />
    <row data="==% # %%%%%%% # %===" />
    <row data="==% % %=====% % %===" />
    <row data="==% %%%=====%%% %===" />
    <row data="==%&amp;%=========%&amp;%===" />
    <row data="%%%#%%%%%=%%%%%#%%%=" />
    <row data="%$   $ $%=%$ $   !%=" />
    <row data="%%%%%%%%%=%%%%%%%%%=" />
  </level>
  <level Name="Heavy Going" Author="Heartbreaker" Rules="classic"
         Hint="Pushing is slow work here, and fuses do not wait. Clear the road before you take the heart."
         Solution=".RRRRRRRRLLLLLLLLLLLDDRR.R.R.R.R.R.R.R.R.RRRDDLL.L.L.L.L.L.L.L.L.L.LLLDDRR.R.R.R.R.R.R.LLLLLLUURRRRRRRRRRUULLLLLLLLLLLUULLLRRRDDRRRRRRRRRRRDDLLLLLLLLLLDDRRRRRRR.R.R.RRRDDRR">
    <row data="%@%%%%%%%%%%%%%%%%%%" />
    <row data="%$     *    .$.$.%==" />
    <row data="&amp;&amp;%% %%%%%%%%%%%%%%=" />
    <row data="&amp;%%   @           %=" />
    <row data="&amp;%%%%%%%%%%%%%% % %=" />
    <row data="&amp;%%               %=" />
    <row data="&amp;%% % %%%%%%%%%%%%%=" />
    <row data="&amp;%%               %=" />
    <row data="&amp;%%%%%%%%%%%%%% % %%" />
    <row data="&amp;%%%%%&amp;&amp;&amp;&amp;&amp;%%=%%%  !" />
    <row data="&amp;%===%&amp;%%%&amp;%%%%%%%%&amp;" />
    <row data="&amp;&amp;&amp;&amp;&amp;&amp;&amp;%=%&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;" />
  </level>
  <level Name="Rush Hour" Author="Heartbreaker" Rules="classic"
         Hint="Here a tunnel kills if its mouth is blocked while you ride. Make room for the rocks, and let them by."
         Solution="DDRRRRRRRDDDDRRDLLLLRUUURUUUUR..............RRDLLDL........LLLLLLLLU">
    <row data="====#@@@@@@@@@#=====" />
    <row data="=====##@@@@@##======" />
    <row data="%%%%%%%##@##%%%%%%%%" />
    <row data="  *      .&gt;&gt;&gt;&gt;&gt;&gt;&gt;  $" />
    <row data=" ! %%%%%% %=====% $." />
    <row data="          &lt;&lt;&lt;&lt;&lt;&lt;&lt; . " />
    <row data="%%% %%%%% %%%%%%%%%%" />
    <row data="==% %==%...%========" />
    <row data="==% %%%.....%=======" />
    <row data="==%   ...$...%======" />
    <row data="==%%%%.$...$.%======" />
    <row data="=====%%%%%%%%%======" />
  </level>
  <level Name="Butterfingers" Author="Heartbreaker" Rules="classic"
         Hint="A falling heart cannot be caught. Give each a shallow landing, or its stone will bury it."
         Solution=".R.RLL.DDDDDDDRRRRRRRRRR.R.....................RURRRRRDDDUUULLLLLDD.ULLLLLDDUUULLLLLLLDD">
    <row data="*@  %%%@%%%%@%%%%@%=" />
    <row data=" %% %=%$%==%$%==%$%=" />
    <row data=" %% %%%#%%%%#%%%%#%=" />
    <row data=" %%&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;%=" />
    <row data=" %%%%%%&amp;%%%%&amp;%%%%&amp;%%" />
    <row data="      %#%  %#%  %#% " />
    <row data="                    " />
    <row data="          @         " />
    <row data="!%%%%%% %%%% %%%%.%%" />
    <row data="%%====%$%==% %==%$%=" />
    <row data="======%%%==%%%==%.%=" />
    <row data="================%%%=" />
  </level>
  <level Name="Sorting Office" Author="Heartbreaker" Rules="classic"
         Hint="Each chute fills its left bin, then its right. Dig so that every heart ends on top, then light the fuse."
         Solution="DDDUUURRRRDURRRRDDUURRRRR..R..DDLL.................................................LLUULLDDUULLDULLDDUULLDULLDDDUUULLDDUU.L">
    <row data="=%@$%%$$%%@$%=======" />
    <row data="=%$==%@==%@=====%%%%" />
    <row data="=%$%=%@%=%$%====%&amp;&amp;&amp;" />
    <row data="=%@%=%$%=%@%==%%%&amp;%&amp;" />
    <row data="=%#%%%#%%%#%%%%&amp;%&amp;%&amp;" />
    <row data="=%&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;%&amp;" />
    <row data="%%#%%%#%%%#%%%%&amp;%%%&amp;" />
    <row data="!*            &gt;.&gt; %&amp;" />
    <row data="%.# %.# %.# % %%% %&amp;" />
    <row data="%.% %.% %.% % #   %&amp;" />
    <row data="%.% %.% %.% %%&amp;%%%%&amp;" />
    <row data="%.% %.% %.% %%&amp;&amp;&amp;&amp;&amp;&amp;" />
  </level>
  <level Name="Tortoise and Hare" Author="Heartbreaker" Rules="classic"
         Hint="A laden balloon climbs at half speed, and you can beat it to the top. A bare one you cannot."
         Solution="LLLL..LUUUUUUUUUURR..RRRRR.R.R.R.RLLLLLLLLDDDDDDDDDRRRRRRRDR..RRUUUUUUUUUUL..LLLLLLLLLDDDDDDDDDDRRRR">
    <row data="=%  &gt;     @     &lt; %=" />
    <row data="=%  %  %%%%%%%% % %=" />
    <row data="=%$ %         % %$%=" />
    <row data="=%. %         % %.%=" />
    <row data="=%  %   ####  % % %=" />
    <row data="=%$ %  ######.% %$%=" />
    <row data="=%. %  ######.% %.%=" />
    <row data="=%  %  .    . % % %=" />
    <row data="=%$ %         % %$%=" />
    <row data="=%.@%         % %.%=" />
    <row data="=% .&lt;   * !   &gt;.  %=" />
    <row data="=%%0%%%%%%%%%%%0%%%=" />
  </level>
  <level Name="Old Light" Author="Heartbreaker" Rules="classic"
         Hint="When the beam burns, its load falls toward three mines. Move one, cover one, and guard the one by the door."
         Solution="URRRDL.L.L.LRRRRDDLL.L.LULL.....ULUUUUUUUURRLLDDDDDDDDRRRRRRRR.R..UURRRRR...............RRRDDUULLLLLLLLDDLLLURRRRRRRDD">
    <row data=" %    %%$%%%$%%%%@%$" />
    <row data=" % %  %====%=%==%=%=" />
    <row data=" % %  &amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;" />
    <row data=" # # %%=====&amp;=======" />
    <row data=" = = =      =       " />
    <row data=" # # #              " />
    <row data=" = = =              " />
    <row data=" # # #           #  " />
    <row data=" #    * &amp;  @ #   #  " />
    <row data="%%% ...... %&amp;%%!&amp;%%%" />
    <row data="==%    0   %%%%%%%==" />
    <row data="==%%%%%%%%%%========" />
  </level>
</levelInfo>
