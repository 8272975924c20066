import { describe } from 'vitest';
import { dash } from '../../../../shared/caves/heartlight/dash.ts';
import { filmsOf } from '../../../support/film.ts';

const film = filmsOf(dash);

// biome-ignore format: each strip stays under its name
describe('weights', () => {
  film('fall a cell a tick, stacked ones together', '..', `
    |@ |  |  |
    |@$|@ |  |
    |  |@$|@ |
    |  |  |@$|`);

  film('roll right before left', '..', `
    | @ |  @|   |
    | # | # | #@|`);

  film('roll left when the right is blocked, off plasma too', '.', `
    | $ |$  |
    | =.| =.|`);

  film('roll off a weight at rest', '.', `
    |@ | @|
    |$ |$ |`);

  film('do not roll off metal, grass, a tunnel, an exit or the hero', '.', `
    |@ @ @ @ @ |@ @ @ @ @ |
    |% . > ! * |% . > ! * |`, { outcome: 'playing' });

  film('do not roll under another weight', '.', `
    |%$|% |
    |@ |@$|
    |# |# |`);

  film('crush the hero only by falling on him', '..', `
    |$| | |
    | |$|$|
    |*|*|+|`, { outcome: 'lost' });
});

// biome-ignore format: each strip stays under its name
describe('bombs', () => {
  film('explode on reaching anything but grass, and the smoke lasts four ticks', '.....', `
    | & | + | + | + | + |   |
    |# .|+++|+++|+++|+++|   |
    |%#%|%+%|%+%|%+%|%+%|% %|`);

  film('land softly on grass', '...', `
    |&| | | |
    | |&|&|&|
    |.|.|.|.|`);

  film('are lit by a falling stone and explode two ticks later', '....', `
    |@| | | | |
    | |@|@|@|+|
    |&|&|&|&|+|`);

  film('are not lit by a falling heart', '....', `
    |$| | | | |
    | |$|$|$|$|
    |&|&|&|&|&|`);

  film('burn along a chain at one every two ticks, both ways', '.....', `
    |%%&%%|%%+%%|%%+%%|%%+%%|%%+%%|%% %%|
    |%% %%|%%+%%|%%+%%|%%+%%|%%+%%|%%+%%|
    |&&&&&|&&&&&|&&&&&|&&+&&|&&+&&|&+++&|`);

  film('let nothing roll off them once lit', '....', `
    |@ |  |  |  |  |
    |  |@ |@ |@ |+ |
    |& |& |& |& |++|`);

  film('cannot be pushed once lit', '.L', `
    |%&%%|%+%%|%+%%|
    |% %%|%+%%|%+%%|
    | &*%| &*%| &*%|
    |%.%%|%.%%|%.%%|`);

  film('stay in the air once lit', 'RR.', `
    |%&%|%+%|%+%|%+%|
    |% %|%+%|%+%|%+%|
    |%&%|%&%|%&%|%+%|
    |*. | * |  *| +*|`);

  film('spare metal and tunnels, but not the hero', '.', `
    |%&%|%+%|
    |> *|>++|
    |%%%|%%%|`, { outcome: 'lost' });
});

// biome-ignore format: each strip stays under its name
describe('balloons', () => {
  film('rise', '..', `
    | | |0|
    | |0| |
    |0| | |`);

  film('lift one weight', '.', `
    | |@|
    |@|0|
    |0| |`);

  film('sink under two weights', '.', `
    |@| |
    |$|@|
    |0|$|
    | |0|`);

  film('lift the hero, who still moves in that tick', 'R', `
    |  | *|
    |* |0 |
    |0%| %|`);
});

// biome-ignore format: each strip stays under its name
describe('the hero', () => {
  film('walks, eats grass and collects hearts', 'RRD', `
    |* .| *.|  *|   |
    |%%$|%%$|%%$|%%*|`, { heartsLeft: 0 });

  film('collects a falling heart', 'R', `
    | $|  |
    |* | *|
    |% |% |`, { heartsLeft: 0 });

  film('is stopped by brick, plasma and metal', 'LRD', `
    |#*=|#*=|#*=|#*=|`);

  film('cannot leave while a heart is left', 'R', `
    |$*!|$*!|`, { outcome: 'playing' });

  film('wins in the exit, which opens on the last heart', 'RR', `
    |*$!| *!|  *|`, { outcome: 'won' });

  film('pushes a stone on every tick while there is room', 'RRR', `
    |*@  | *@ |  *@|  *@|`);

  film('pushes a bomb and a balloon', 'RLL', `
    | 0*& | 0 *&| 0* &|0*  &|`);

  film('does not push two blocks, or into grass', 'RL', `
    |.@*@@ |.@*@@ |.@*@@ |`);

  film('does not push down', 'D', `
    |*|*|
    |0|0|
    | | |`);
});

// biome-ignore format: each strip stays under its name
describe('tunnels', () => {
  film('carry the hero a cell a tick, whatever he is told', 'RLL', `
    |*>>.| >>.| >>.| >>*|`, { outcome: 'playing' });

  film('refuse him from the wrong end, or when the far end is blocked', 'RL', `
    |#<*< |#<*< |#<*< |`);

  film('keep him waiting while the way out is blocked', 'R..', `
    |%%@|%% |%% |%% |
    |%% |%%@|%% |%% |
    |*> | > | >@| >*|
    |%% |%% |%% |%%@|`, { outcome: 'playing' });
});
