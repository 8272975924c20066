<?xml version="1.0" encoding="utf-8"?>
<levelInfo Name="Updraught" Theme="Aerie">
  <level Name="Portcullis" Author="Heartbreaker" Rules="dash"
         Hint="A balloon raises one weight, never two. Clear whatever holds each gate down."
         Solution="UUUUUDDDDRRRLDRRRUUUUUDDDDRRRLDRRRRRURLLLUUUUDDDDDRRRRRUUUUURRDDDDD">
    <row data="   # #  # #  # #    " />
    <row data="   ###  ###  ###    " />
    <row data="   # #  # #  # #    " />
    <row data="#### #### #### #####" />
    <row data="#$ # #$ # #$ # # $$#" />
    <row data="#. # #. # #. # # ..#" />
    <row data="#  # #  # #  # #   #" />
    <row data="#  # #  # #   @#   #" />
    <row data="#   .#   $#  .$#   #" />
    <row data="#*  @.  .@.  .@.  !#" />
    <row data="%%%%0%%%%0%%%%0%%%%%" />
    <row data="...................." />
  </level>
  <level Name="Fifteen Bridges" Author="Heartbreaker" Rules="dash"
         Hint="Each bridge bears you once: a balloon plugs it behind you. Plan a tour that crosses them all."
         Solution="RR.RR.RR.RR.UUL.LL.LL.LL.UUR.RR.UUL.LL.UUR.RR.RR.RR.RR.RR.DDL.LL.LL.LL.DDR.RR.RR.RR.DDL.LL.DDR.RR.R">
    <row data="====================" />
    <row data="  &gt;.$&gt;  &gt;.$&gt;  &gt;.$&gt;  " />
    <row data="  #0##  #0##  #0##  " />
    <row data="  &lt;$.&lt;  &lt;$.&lt;  &lt;$.&lt;  " />
    <row data="====0=  ##0===##0#  " />
    <row data="  &gt;.$&gt;  &gt;.$&gt;  &gt;.$&gt;  " />
    <row data="  #0#===#0##  #0##  " />
    <row data="  &lt;$.&lt;  &lt;$.&lt;  &lt;$.&lt;  " />
    <row data="  ##0#  ##0#  ##0===" />
    <row data="* &gt;.$&gt;  &gt;.$&gt;  &gt;.$&gt; !" />
    <row data="  #0##  #0##  #0##  " />
    <row data="====================" />
  </level>
  <level Name="Ballast" Author="Heartbreaker" Rules="dash"
         Hint="Two weights sink a balloon. Load each hatch before you go through, or it shuts behind you."
         Solution="RRRRUUR.R.RDLUUL.DDDUUULLLLLLUR.DLLLLLRDL.L.DLUURR.RRRRRDDDDD">
    <row data="        ####        " />
    <row data="       ##@ ##       " />
    <row data="      ## $. ##      " />
    <row data="%%%%%%#  .   #%%%%%%" />
    <row data="%  &gt;           $&lt;  %" />
    <row data="%  &lt;.&lt;........&gt;.&gt;  %" />
    <row data="%$$%@%        %@%$$%" />
    <row data=" %%%0%   *    %0%%% " />
    <row data="  %% %%%%  %%%% %%  " />
    <row data="===% %%%%!!%%%% %===" />
    <row data="===%%%%%%%%%%%%%%===" />
    <row data="====================" />
  </level>
  <level Name="Jettison" Author="Heartbreaker" Rules="dash"
         Hint="The bomb must fly alone. Throw the rest overboard, and let nothing fall on it."
         Solution="URRLUURUURDDRDDLLLLLLLLLDUUUURRRRUUUUURRRRRRRR....DDDDDDRRRRLDDR">
    <row data="    ===========     " />
    <row data="  ===         ===   " />
    <row data=" ==== %%% %%% ====  " />
    <row data=" ==== === === ====  " />
    <row data="  === === === ===   " />
    <row data="    =       % %     " />
    <row data="       ..@..%#%%%%% " />
    <row data=" $     ..$..%    $% " />
    <row data=" ..    ..&amp;..%%%%..% " />
    <row data="....   ..@..  .%$!% " />
    <row data=".$... * %0%  ..%%%% " />
    <row data="%%%%%%%%%%%%%%%%%%%%" />
  </level>
  <level Name="Rafters" Author="Heartbreaker" Rules="dash"
         Hint="A gap overhead swallows a balloon. One must reach the chimney before you dig there."
         Solution="UULLLLLLLRRRRLLLLLLLUUDDDDRRRUURRRUUDDRRRRUUDDRRRRLLUUUUULLLLLDRRRRRRDRRR.DL.DDR">
    <row data="       ######  %%%  " />
    <row data="     ###    ###% %  " />
    <row data="   ###  $  $  #% %  " />
    <row data=" ###    ....   %@%%%" />
    <row data="#############   .&gt; %" />
    <row data="#$#####$###$# %% &lt;$%" />
    <row data="#.## ##.# #.#.%% %%%" />
    <row data="#                !%=" />
    <row data="#  ....        %%%%=" />
    <row data="#  0 0         #====" />
    <row data="#          *   #====" />
    <row data="%%%%%%%%%%%%%%%%%%%%" />
  </level>
  <level Name="Bead Curtain" Author="Heartbreaker" Rules="dash"
         Hint="Strip each string from the top before you reach for its heart. The spare beads need somewhere to go."
         Solution="LLLUUUUUULLLDRRULUDDDDRRRRUUULLLDDRRRUULLDRRULUDDDDDRRRRUUUULLLDDDRRRRRRRUUURRDLLURUDDDDLLLLLUUULLLDDRRRUULLDRRULRRRRLLRUDDLLLDDDDDR">
    <row data="%%%$%%$%%$%%$%%$%%%=" />
    <row data="%  0  0  0  0  0  %=" />
    <row data="%  0  0  0  0  0  %=" />
    <row data="%     0  0  0     %=" />
    <row data="%        0        %=" />
    <row data="#                 #=" />
    <row data="##               ##=" />
    <row data="=##     * !     ##==" />
    <row data="==###  .....  ###===" />
    <row data="====###########=====" />
    <row data="======#######=======" />
    <row data="====================" />
  </level>
  <level Name="Roundabout" Author="Heartbreaker" Rules="dash"
         Hint="Only the long way round gets you behind the stone. Once, you must push it the wrong way first."
         Solution="LLLDDRRRR...RUULLLLLLLRRRRRRRDDRRRRDDL.DDL.LLLLLLLLLLLLUUUUR.RRRRRR...RRRRRDDL.DDL.UUL.LLLLLRRUUR...RRRRRDDL.DDL.LLLLLLLLLLUULLDDRRRRRRR......RDDDLLLULLLRRRRDRRRRURRRRLD">
    <row data="====%%%%%%%%%%%=====" />
    <row data="=%%%    *@     %%%==" />
    <row data="%%% % %%%%%%% % %%%=" />
    <row data="% &gt;      &gt;&gt;&gt;      %=" />
    <row data="% %%%%%% % %%%%%% %=" />
    <row data="%   &gt;       &lt; &gt; &lt; %=" />
    <row data="% % % %%%%%%% % % %=" />
    <row data="%             &lt; &gt; %=" />
    <row data="%%%%%%%%% %%%%%%%%%=" />
    <row data="==%$ $ $%&amp;%$ $ $%===" />
    <row data="===%.. . # . .!%====" />
    <row data="====%%%%%%%%%%%=====" />
  </level>
  <level Name="Air Mail" Author="Heartbreaker" Rules="dash"
         Hint="A balloon carries a bomb without a bump. Line the two up, then dig out the grass between them."
         Solution="LLLLURRRLLLLLUURRRRRDRL.URRUUUUUULLLLL....LDDDDLLLRRRRRRLLLUUUURRRRRRRRRRRLLLLLLDDDDDDDDRRDRRRRRUUULLLLLRRRDDLLLULLUUUUUUURRRRRR....DDDDRRRLLLLLLRRRUUUULLLLLDDDDDDDDD">
    <row data="%%%%%%%%%%%%%%%%%%%%" />
    <row data="%=%              %=%" />
    <row data="%=%% %%%%  %%%% %%=%" />
    <row data="%%%% %==%  %==% %%%%" />
    <row data="%  %#%%%%  %%%%#%  %" />
    <row data="%$     $%  %$     $%" />
    <row data="%%%%%%%%%  %%%%%%%%%" />
    <row data="%   &amp;          &amp;   %" />
    <row data="% ................ %" />
    <row data="%     0      0     %" />
    <row data="%        *!        %" />
    <row data="%%%%%%%%%%%%%%%%%%%%" />
  </level>
  <level Name="Salvage" Author="Heartbreaker" Rules="dash"
         Hint="The only balloon is moored too high. Sink it, free it, and keep one stone to send back up."
         Solution="URRRRRDLULLDDRLUURRRRRDLLLLLLLLDDDDDDDDDRRRRLLLLUURRRRRRRRRRRRRLLLLLLLLLLLLLDDRRRRRRRRRRRRRURLULLUUUUUUUR.RRRR......DDDDDDLRRDDLLRD">
    <row data="          %%%%%%%%%%" />
    <row data=" *   @ @  &lt; &gt;     %=" />
    <row data=" %% .%%%%%% %% %% %=" />
    <row data=" %%%$%====% %% %% %=" />
    <row data=" %=%0%====% %% %% %=" />
    <row data=" %=% %====% %% %%&amp;%=" />
    <row data=" %=% %====% %% %%#%%" />
    <row data=" %%% %%%%%% %% %$ $%" />
    <row data="               %. .%" />
    <row data=" %%% %%%%%%%%..%$ $%" />
    <row data="               %.!.%" />
    <row data="%%%%%%%%%%%%%%%%%%%%" />
  </level>
  <level Name="Zeppelin" Author="Heartbreaker" Rules="dash"
         Hint="Two bombs to raise, and one balloon. It must go up, come down, and go up again."
         Solution="RRRRLLLLUUUUURRRDDRRUULLLLLDDRRRRDRLLUUURRRRRRRDURRLLLLULLLLDLLLLDLRDDDDRRRRRRRRRLLLLLRUUURRRRDRLLLLLUUURRRRRRR....RDDDDDDDLLLLLLLLL">
    <row data="     ==@======    ==" />
    <row data="  =====$=$$=====  ==" />
    <row data=" ===== . ..====%====" />
    <row data="==              %== " />
    <row data="=$ %% % %%%%.%% %=  " />
    <row data="=.  &amp; &amp;      %% %== " />
    <row data="== ..........%%#%===" />
    <row data=" = %%%% %%%% %%#%===" />
    <row data=" =*  0       %% % ==" />
    <row data="  ==%%%%%%%%%%% %  =" />
    <row data="     %! $ $ $   %   " />
    <row data="     ############   " />
  </level>
</levelInfo>
