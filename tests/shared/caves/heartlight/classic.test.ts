import { describe } from 'vitest';
import { classic } from '../../../../shared/caves/heartlight/classic.ts';
import { filmsOf } from '../../../support/film.ts';

const film = filmsOf(classic);

// biome-ignore format: each strip stays under its name
describe('weights', () => {
  film('fall a cell a tick, the upper one of a stack a tick later', '..', `
    |@|@| |
    |$| |@|
    | |$| |
    | | |$|`);

  film('roll left before right', '..', `
    | @ |@  |   |
    | # | # |@# |`);

  film('roll right when the left is blocked, off plasma too', '.', `
    | $ |  $|
    |.= |.= |`);

  film('roll off another weight', '.', `
    |@ | @|
    |$ |$ |`);

  film('land before they roll', '...', `
    |@ |  |  |  |
    |  |@ |@ | @|
    |# |# |# |# |`);

  film('do not roll off metal, grass, a tunnel, an exit or the hero', '.', `
    |@ @ @ @ @ |@ @ @ @ @ |
    |% . > ! * |% . > ! * |`, { outcome: 'playing' });

  film('wait for something falling over the picked side, and do not try the other', '.', `
    |$%%| %%|
    | %%|$%%|
    | @ | @ |
    | # | # |`);

  film('crush the hero only by falling on him', '..', `
    |$| | |
    | |$|$|
    |*|*|+|`, { outcome: 'lost' });
});

// biome-ignore format: each strip stays under its name
describe('bombs', () => {
  film('are lit by landing, explode a tick later, and leave smoke for six', '.........', `
    |&| | |+|+|+|+|+|+|+|
    | |&|&|+|+|+|+|+|+| |
    |#|#|#|+|+|+|+|+|+| |`);

  film('land softly on grass', '...', `
    |&| | | |
    | |&|&|&|
    |.|.|.|.|`);

  film('are lit by any weight, even a heart', '...', `
    |$| | | |
    | |$|$|+|
    |&|&|&|+|`);

  film('take the turn of the cell below as they start to burn', '.RR', `
    |@%| %| %| %|
    | %|@%|@%|+%|
    |&%|&%|&%|+%|
    |* |* |* |+ |`, { outcome: 'lost' });

  film('let nothing roll off them while they burn', '...', `
    |@ |  |  |  |
    |  |@ |@ |+ |
    |& |& |& |++|`);

  film('leave smoke that weights roll off', '....', `
    |&@ | @ | @ |+@ |+ @|
    | . |&. |&. |++ |++ |`);

  film('burn along a chain at one every two ticks', '.....', `
    |@%%| %%| %%| %%| %%| %%|
    | %%|@%%|@%%|+%%|+%%|+%%|
    |&&&|&&&|&&&|+&&|+&&|++&|`);

  film('spare metal and tunnels, but not the hero', '...', `
    |%&%|% %|% %|%+%|
    |> *|>&*|>&*|>++|`, { outcome: 'lost' });
});

// biome-ignore format: each strip stays under its name
describe('balloons', () => {
  film('rise', '..', `
    | | |0|
    | |0| |
    |0| | |`);

  film('lift a weight on every other tick', '...', `
    | | | |@|
    | |@|@|0|
    |@|0|0| |
    |0| | | |`);

  film('lift the hero', '.', `
    | |*|
    |*|0|
    |0| |`);

  film('sink under two weights', '.', `
    |@|@|
    |$| |
    |0|$|
    | |0|`);
});

// biome-ignore format: each strip stays under its name
describe('the hero', () => {
  film('walks, eats grass and collects hearts', 'RRD', `
    |* .| *.|  *|   |
    |%%$|%%$|%%$|%%*|`, { heartsLeft: 0 });

  film('cannot collect a falling heart', 'R', `
    | $|  |
    |* |*$|
    |% |% |`, { heartsLeft: 1 });

  film('is stopped by brick, plasma and metal', 'LRD', `
    |#*=|#*=|#*=|#*=|`);

  film('cannot leave while a heart is left', 'RRRRR', `
    |$*!|$*!|$*!|$*!|$*!|$*!|`, { outcome: 'playing' });

  film('waits four of its turns for the exit to open', 'RRRRR', `
    |*$!| *!| *!| *!| *!|  *|`, { outcome: 'won' });

  film('pushes on odd ticks only', 'RRRR', `
    |*@  |*@  | *@ | *@ |  *@|`);

  film('pushes a bomb and a balloon', '.RLL', `
    | 0*& | 0*& | 0 *&| 0* &|0*  &|`);

  film('does not push two blocks, or into grass', '.R.L', `
    |.@*@@ |.@*@@ |.@*@@ |.@*@@ |.@*@@ |`);

  film('does not push a block with something falling over it', '.R', `
    |%$%|% %|% %|
    |% %|%$%|% %|
    |% %|% %|%$%|
    |*@ |*@ |*@ |`);
});

// biome-ignore format: each strip stays under its name
describe('tunnels', () => {
  film('carry the hero a cell a tick, and take one more to release him', 'RLLL', `
    |*>>.| >>.| >>.| >>.| >>*|`, { outcome: 'playing' });

  film('refuse him from the wrong end, or when the far end is blocked', 'RL', `
    |#<*< |#<*< |#<*< |`);

  film('lose him if the way out is blocked meanwhile', 'R.', `
    |%%@|%% |%% |
    |%% |%%@|%% |
    |*> | > | >@|`, { outcome: 'lost' });

  film('hold back a weight that would roll under them while they release him', 'R..', `
    |*>.| >.| >.| >*|
    |% @|% @|% @|%@ |
    |%$#|% #|% #|% #|
    |% %|%$%|%$%|%$%|`);
});
