<?xml version="1.0" encoding="utf-8"?>
<levelInfo Name="First Steps" Theme="Meadow">
  <level Name="Sweetheart" Author="Heartbreaker" Rules="dash"
         Hint="Dig with the arrow keys, or click where to go. Collect every heart to open the door."
         Solution="LDDRRDDRRRDDRUURRRUURRLUU">
    <row data="0 0 ====    ==== 0 0" />
    <row data="0  ==..==  ==..==  0" />
    <row data="  ==....====....==  " />
    <row data="  =......==......=  " />
    <row data="  =..*........!..=  " />
    <row data="  =..............=  " />
    <row data="  ==$..........$==  " />
    <row data="   ===........===   " />
    <row data="     =$......$=     " />
    <row data=".    ===....===    ." />
    <row data="...    ==$$==    ..." />
    <row data="........====........" />
  </level>
  <level Name="Heads Up" Author="Heartbreaker" Rules="dash"
         Hint="Dig under a stone and it falls. Keep walking, and it falls behind you."
         Solution="RRRRRRRRRRRRRRRLLLLLLLLLLLLDDDDDRRURRRRRDUURRRRRRDRR">
    <row data="####################" />
    <row data="#######$####$#######" />
    <row data="###$###@####@###$###" />
    <row data="###@###@####@###@###" />
    <row data=".*.................." />
    <row data="..                .." />
    <row data=".                  ." />
    <row data=".                  ." />
    <row data="..                .!" />
    <row data="....            ...%" />
    <row data="%%................%%" />
    <row data="%%%%%..........%%%%%" />
  </level>
  <level Name="Elbow Room" Author="Heartbreaker" Rules="dash"
         Hint="Walk into a stone to push it sideways. It needs an empty space to go to."
         Solution="RRRRRRRRRRRRRRDDDLLLLLLLLLLLLLLLDDDRRRRRRRRRRRRRRR">
    <row data="        ####        " />
    <row data="     ####==####     " />
    <row data="  ####========####  " />
    <row data="###* @   $ $ @    ##" />
    <row data=" ###### ####### #.# " />
    <row data=" ################.# " />
    <row data=" #    @ $ $   @   # " />
    <row data=" #.# ####### ###### " />
    <row data=" #.################ " />
    <row data=" #   @   .$.$.$.$!# " />
    <row data=".###### ###########." />
    <row data="...................." />
  </level>
  <level Name="Roly-Poly" Author="Heartbreaker" Rules="dash"
         Hint="Stones and hearts roll off brick, and off each other. On metal they stay where they land."
         Solution="RRRRRRRRRRRRRRRR..LDDLDLLLLLLDDDDRR">
    <row data="   .$.        .$.   " />
    <row data="   .@.        .@.   " />
    <row data="   .$.        .$.   " />
    <row data="*..................." />
    <row data="                    " />
    <row data="                    " />
    <row data="    #          %    " />
    <row data="   ###        %%%   " />
    <row data="  #####      %%%%%  " />
    <row data=" #######    %%%%%%% " />
    <row data=" #######  ! %%%%%%% " />
    <row data="...................." />
  </level>
  <level Name="Hourglass" Author="Heartbreaker" Rules="dash"
         Hint="Plasma is safe to touch. Dig across the neck and stand clear: a falling heart hurts like a stone."
         Solution="RRRRRRRRUULULLRDURRRRRRLDLLDDDDDDDLLRRUUUUURRRRRRRR">
    <row data="  %%%%%%%%%%%%%%%%  " />
    <row data="   =            =   " />
    <row data="   == $$$$$$$$ ==   " />
    <row data="    ===$$$$$$===    " />
    <row data="      ===$$===      " />
    <row data=" *................! " />
    <row data="      ===  ===      " />
    <row data="    ===      ===    " />
    <row data="   ==          ==   " />
    <row data="   =            =   " />
    <row data="..%=            =%.." />
    <row data="..%%%%%%%%%%%%%%%%.." />
  </level>
  <level Name="Knock, Knock" Author="Heartbreaker" Rules="dash"
         Hint="A bomb that falls on anything hard blows up, brick and all. Push one off its ledge."
         Solution="RRRR....RDDDDDDLLDDURRURRRRRRRDRRDLDLLLL">
    <row data="                    " />
    <row data=" *  &amp;          &amp;    " />
    <row data="%%%%%%        %%%%%%" />
    <row data="                    " />
    <row data="                    " />
    <row data="     ##########     " />
    <row data="   ###        ###   " />
    <row data=" ###    $  $    ### " />
    <row data="  #   $ %..% $   #  " />
    <row data="  # $ %......% $ #  " />
    <row data="..#.%.....!....%.#.." />
    <row data="%%%%%%%%%%%%%%%%%%%%" />
  </level>
  <level Name="Soft Landing" Author="Heartbreaker" Rules="dash"
         Hint="Grass cushions a bomb. Nudge this one down the terraces, and leave the lawn under it alone."
         Solution="RRRDDRRRRDDRRRRRRRRRRRLDLLDLLLDDDRRRRRLLLLLLLLLLLLLLL">
    <row data="             ====   " />
    <row data="* &amp;        ======== " />
    <row data="....                " />
    <row data="....                " />
    <row data="=.......            " />
    <row data="==......          $ " />
    <row data="===.........    $ % " />
    <row data="====........  $ % % " />
    <row data="%%%%%%%%%%%%#%%%%%%%" />
    <row data="%==              ==%" />
    <row data="%=! $ $ $ $    $ $=%" />
    <row data="%%%%%%%%%%%%%%%%%%%%" />
  </level>
  <level Name="Up and Away" Author="Heartbreaker" Rules="dash"
         Hint="A balloon rises, and can carry one stone. Dig away the grass that holds it down."
         Solution="RRRRRRRRLLLLLDDDDDRLLRUUUUURRRRRDDDDDRRRRLLLLLRUUUUURRRRRRRRL..RDDDDDRLLRUUUUURRR">
    <row data=" =====  ====  ===== " />
    <row data="  ===  ======  ===  " />
    <row data="                    " />
    <row data="                    " />
    <row data="                    " />
    <row data="*..................!" />
    <row data="###@####@##@####@###" />
    <row data="###0####0##0####0###" />
    <row data="### #### ## #### ###" />
    <row data="##   ##      ##   ##" />
    <row data="##$ $##$ $$ $##$ $##" />
    <row data="####################" />
  </level>
  <level Name="One-Way Street" Author="Heartbreaker" Rules="dash"
         Hint="A tunnel carries you the way it points, and never back. There is always another way round."
         Solution="RRR....RRRR....RRDDDLLL....LLLL....LLRDDDRR....RRRR....RR">
    <row data="    ============    " />
    <row data="    %%%%%%%%%%%%    " />
    <row data=" *  &gt;&gt;&gt;&gt;.$$.&gt;&gt;&gt;&gt;    " />
    <row data="....%%%%%%%%%%%%...." />
    <row data="....============...." />
    <row data=".$..&lt;&lt;&lt;&lt;.$$.&lt;&lt;&lt;&lt;..$." />
    <row data=".%..============..%." />
    <row data="....%%%%%%%%%%%%...." />
    <row data="....&gt;&gt;&gt;&gt;.$$.&gt;&gt;&gt;&gt;..!." />
    <row data="....%%%%%%%%%%%%...." />
    <row data="...###  ####  ###..." />
    <row data="..###    ##    ###.." />
  </level>
  <level Name="Fireworks" Author="Heartbreaker" Rules="dash"
         Hint="A stone dropped on a bomb lights it, and each bomb lights the next. Watch from the ledge!"
         Solution="RR.......RDDDDDDDLRRRRRRRRRRRRRLLLLLLLDDLL....LRDR....URRRR....RLDL....L">
    <row data=" * @                " />
    <row data="%%%%                " />
    <row data="                    " />
    <row data="# #              # #" />
    <row data="### &amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp;&amp; ###" />
    <row data="####################" />
    <row data=" #    0 0  0 0    # " />
    <row data=" # $ $        $ $ # " />
    <row data=" #%%%%%%%..%%%%%%%# " />
    <row data=" #$.&lt;&lt;&lt;&lt;....&gt;&gt;&gt;&gt;.$# " />
    <row data=" #%.&gt;&gt;&gt;&gt;..!.&lt;&lt;&lt;&lt;.%# " />
    <row data=".#%%%%%%%%%%%%%%%%#." />
  </level>
</levelInfo>
