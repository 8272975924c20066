<?xml version="1.0" encoding="utf-8"?>
<levelInfo Name="Stonework" Theme="Quarry">
  <level Name="Jam Jars" Author="Heartbreaker" Rules="dash"
         Hint="Three jars, three stuck lids, and no two come off the same way. Do not let a lid drop in."
         Solution="DDURRDLDDDDLRRLUUUURRRRDRLUURRRDLDDDDRLLRUUUURRRRRRDUURDDDDDUUUULLLDDDDD">
    <row data="####################" />
    <row data="#                  #" />
    <row data="# *                #" />
    <row data="#                % #" />
    <row data="# .@.   @@.    .@% #" />
    <row data="# =$=   .$=    .$= #" />
    <row data="#=%$%= =%$%=   %$= #" />
    <row data="#=.$.= =.$.=   =$= #" />
    <row data="#=$$$= =$$$=   =$= #" />
    <row data="#===== ===== ! === #" />
    <row data="%%%%%%%%%%%%%%%%%%%%" />
    <row data="  %%            %%  " />
  </level>
  <level Name="Keep Left" Author="Heartbreaker" Rules="dash"
         Hint="A stone rolls right if it can, and your door is on the right. Somebody should stand in its way."
         Solution="RRRRURURURUURR......LUDRDDRDRDRDRRRR">
    <row data="        %$%         " />
    <row data="       #%@%#        " />
    <row data="      ##%@%##       " />
    <row data="     ###%@%###      " />
    <row data="    ####%@%####     " />
    <row data="   ##### . #####    " />
    <row data="  ###### # ######   " />
    <row data=" ######  #  ######  " />
    <row data="######  ###  ###### " />
    <row data="#####  #####  ######" />
    <row data="#* $$ ####### $$ !##" />
    <row data="####################" />
  </level>
  <level Name="Full to the Brim" Author="Heartbreaker" Rules="dash"
         Hint="Fill the deep well before you open the chute, or its heart is buried. Hearts make a good bridge."
         Solution="URRRDRRRRRRRRRRRLLLLULLLLLLLLLDRRRRRRRRRRRRRRUULLLLLDDRRRRRDULLLDDDUUULLDDDUUULLDDDUUULLDDDUUULLLLLLL">
    <row data="  ====        #%@%# " />
    <row data=" =======      #%@%# " />
    <row data="         ===  #%$%# " />
    <row data="              #%@%# " />
    <row data="                .%# " />
    <row data="            %%%% %##" />
    <row data="!* @ @             #" />
    <row data="%%%%%%%$%$%$%$%%  %%" />
    <row data="#######$#$#$#$#% %%#" />
    <row data="###  ##$#$#$#$#% %##" />
    <row data="##    #########% %##" />
    <row data="...............%%%.." />
  </level>
  <level Name="Way Back" Author="Heartbreaker" Rules="dash"
         Hint="Every gate in the tomb drops behind you. Dig a grave for four stones, and bury them as you go."
         Solution="RDDDRDDDRRDUUURRRRRLLLRRRRRRRRRRRUDDLDLULULLLLLLLLLLLLULUULL">
    <row data="         ##         " />
    <row data="       ######       " />
    <row data=" *   ####==####     " />
    <row data="!  ##############   " />
    <row data="## ##@############# " />
    <row data="##  #@###@###@#$..$#" />
    <row data="###  .   .   . ....#" />
    <row data="###.#.#########$..$#" />
    <row data="###...##########$$##" />
    <row data="#####.##############" />
    <row data="#####.##############" />
    <row data="...................." />
  </level>
  <level Name="Fault Line" Author="Heartbreaker" Rules="dash"
         Hint="Run only a seam that goes right through. Each one that you mine lowers the seams above it."
         Solution="RRRRRRRRRRRRRRRRRRDDDDDDDDDLLLLLLLLLLLLLLLLLUURRRRRRRRRRRRRRRRRDDLLLLLLLLLLLLLLLLLUUUURRRRRRRRRRRRRRRRRRDDDD">
    <row data="==%@@@@@@@@@@@@@@%==" />
    <row data="*  $$$$$$$$$$$$$$   " />
    <row data="  %@@@@@@@@@@@@@@%  " />
    <row data="  %$$$$$$$@@@@@@@%  " />
    <row data="  %@@@@@@@@@@@@@@%  " />
    <row data="  %@@@@@@@$$$$$$$%  " />
    <row data="   @@@@@@@@@@@@@@   " />
    <row data="  %$$$$$$$@@@@@@@%  " />
    <row data="   @@@@@@@$$$$$$$   " />
    <row data="  %$$$$$$$%%%%%%%%  " />
    <row data="   $$$$$$$         !" />
    <row data="%%%%%%%%%%%%%%%%%%%%" />
  </level>
  <level Name="Tumblers" Author="Heartbreaker" Rules="dash"
         Hint="It is a lock. Sink each pin just far enough to bring its heart level with the keyway."
         Solution="DDDDRRURRDDDRRRRRRRRUURRUULLDLLULLDLLDUUL...RLLDLLUL...RLLUURRDURRRRRRRRRRRRRR.DDDDDDLLLLLLLLLD">
    <row data="==%$%=%@%=%@%=%$%===" />
    <row data="==%@%=%@%=%$%=%@%===" />
    <row data="%%%$%%%$%%%@%%%@%%%%" />
    <row data="%*.@...@...@...@.&gt; %" />
    <row data="% %@%%%@%%%@%%%@%% %" />
    <row data="%  .%  .%  .%  .%% %" />
    <row data="% %.  %$  %.  %.   %" />
    <row data="%  .%  .%  .%  .%% %" />
    <row data="% %%% %%% %%% %%%% %" />
    <row data="%                  %" />
    <row data="%%%%%%%% !  %%%%%%%%" />
    <row data="=======%%%%%%=======" />
  </level>
  <level Name="Chimney Sweep" Author="Heartbreaker" Rules="dash"
         Hint="Each chimney caves in and cuts the cellar in two. Follow the arrows with your eye before you climb."
         Solution="DDDDDDDRRDRRURRDRRURRUUUUUR.DDDDDR.UUUUUR.UUUULLLLLLLLLLLLLLLLDDDDDDDDDRRUUUUUR.DDDDDRRUUUUUL.DDDDDDD">
    <row data="                    " />
    <row data="  ### ### ### ###   " />
    <row data=" *#@# #@# #@# #@#   " />
    <row data="= #@###@###@###@# ==" />
    <row data="# #$&gt; &lt;$# #$&gt; #$&gt; ##" />
    <row data="# #.# #.# #.# #.# ##" />
    <row data="# # # # # # # # # ##" />
    <row data="# # # # # # # # # ##" />
    <row data="# # # # # # # # # ##" />
    <row data="#   #   #   # &gt; # ##" />
    <row data="###   #   #   #   ##" />
    <row data="#####!##############" />
  </level>
  <level Name="Millstones" Author="Heartbreaker" Rules="dash"
         Hint="Shuttle the stones left and right until the heart comes down. Mind where you park them."
         Solution="RRRRRRLLLLLLLLRRRRRRRLLLLLLRRRRRRRLLLLLL.RLRRRRRD">
    <row data="    ==   %   ==     " />
    <row data="      ==%$%==       " />
    <row data="       =%@%=        " />
    <row data="      ==%@%==       " />
    <row data="    == #%@%# ==     " />
    <row data="      ##%@%##       " />
    <row data="  ######%@%######   " />
    <row data="  #######@##   ##   " />
    <row data="  #     *.   .. #   " />
    <row data="  ## ########! ##   " />
    <row data="..###############..." />
    <row data="...................." />
  </level>
  <level Name="Borrowed Hearts" Author="Heartbreaker" Rules="dash"
         Hint="One stone must reach the far well. Before you take it, a heart can be a bridge, a doorstop or a bumper."
         Solution="RRURRRRRDRRRRRRULDLLLLLLLLULLDRRRDURRRRRRRRRRDDDDL.LLLULLDLLLLLLURRRDRRUURRRDDLLLDULLLLLDDDRRRRRRRRRRRRRRRUUUUUULLDDLRDDDDRRR">
    <row data=" ==  $   ==  $  %@%=" />
    <row data="     .  ==== .  %$%=" />
    <row data="* @             %@%=" />
    <row data="##### ####### #  .%=" />
    <row data="=#$###$.        % %=" />
    <row data="=#.   #.     #  % %=" />
    <row data="=#            &lt; % %=" />
    <row data="=# #### ####### % %=" />
    <row data="=#    ###       % %=" />
    <row data="=#                !=" />
    <row data="=################ %=" />
    <row data="================% %=" />
  </level>
  <level Name="Bucket Brigade" Author="Heartbreaker" Rules="dash"
         Hint="Each chute pays out stones for another well. Count the depths before you choose where they go."
         Solution="RRDDLLLRRRRRUUL.LDDRRRRRRLLUULLLLDDRRRRRRRUUR.RDDLLLLLLLLLLLLRRRRRRRUURRRRRDDLLLLLLLLLLLLLUURR.DDLLLRDUUURRRRRRDDDURRRRRDURRRR">
    <row data="  #@#   #@#  #@#    " />
    <row data="  #@#   #@#  #@#    " />
    <row data="  #$#   #$#  #$#    " />
    <row data="  #@#   #@#  #@#    " />
    <row data="   . *   .    .     " />
    <row data="### # # # # ## # ###" />
    <row data="#     @ @         !#" />
    <row data="%%% %%%%% %%%% %%%%%" />
    <row data="==% %===% %==% %====" />
    <row data="==% %===% %==% %====" />
    <row data="==% %===%%%==% %====" />
    <row data="==% %========%%%====" />
  </level>
</levelInfo>
