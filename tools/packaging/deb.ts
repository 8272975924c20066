// We do not use electron-builder's deb. Its install script tests user namespaces as root, where they work even on
// Ubuntu, so it leaves the sandbox helper without the rights that ordinary users need there.
import { execFile } from 'node:child_process';
import { chmodSync, cpSync, lstatSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import manifest from '../../package.json' with { type: 'json' };
import { FOLDER_NAMES } from '../../shared/library.ts';
import { ROOT } from '../support/bundle.ts';
import { FILE_TYPES } from './file-types.ts';

const { name, productName, version, description, author, desktopName } = manifest;
const PROGRAM = `opt/${productName}`;
const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;
const ICON_SIZES = [48, 256, 512];
/**
 * GTK pulls in the other libraries. Since Debian 13 and Ubuntu 24.04, two have t64 names, and `libasound2` may resolve
 * to a substitute.
 */
const DEPENDS = ['libgtk-3-0t64 | libgtk-3-0', 'libasound2t64 | libasound2', 'libnss3', 'libgbm1', 'xdg-utils'];

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=${productName}
Comment=${description}
Exec=/${PROGRAM}/${name} %f
Icon=${name}
Categories=Game;LogicGame;
StartupWMClass=${desktopName.replace(/\.desktop$/, '')}
MimeType=${FILE_TYPES.map(({ mimeType }) => `${mimeType};`).join('')}
`;

const MIME_TYPES = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${FILE_TYPES.map(
  (type) => `  <mime-type type="${type.mimeType}">
    <comment>${type.name}</comment>
    <sub-class-of type="text/plain"/>
    <icon name="${name}"/>
    <glob pattern="*.${type.ext}"/>
  </mime-type>
`,
).join('')}</mime-info>
`;

const controlFile = (bytes: number): string => `Package: ${name}
Version: ${version.replaceAll('-', '~')}
Architecture: ${ARCHITECTURE}
Maintainer: ${author}
Installed-Size: ${Math.ceil(bytes / 1024)}
Depends: ${DEPENDS.join(', ')}
Recommends: desktop-file-utils
Section: games
Priority: optional
Description: Caves and Bubble Breaker
 ${description}.
`;

/** Makes a deb in `output` of the unpacked `program`, and gives its path. It needs no scripts: dpkg's triggers do all. */
export async function buildDeb(program: string, work: string, output: string, compression = 'xz'): Promise<string> {
  const root = join(work, 'deb');
  function placeFor(path: string): string {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  }
  // Players cannot write in /opt, so their three folders are with their saves.
  const filter = (path: string): boolean => !FOLDER_NAMES.some((folder) => folder === relative(program, path));
  cpSync(program, placeFor(PROGRAM), { recursive: true, filter });
  writeFileSync(placeFor(`usr/share/applications/${desktopName}`), DESKTOP_ENTRY);
  writeFileSync(placeFor(`usr/share/mime/packages/${name}.xml`), MIME_TYPES);
  cpSync(join(ROOT, 'LICENSE'), placeFor(`usr/share/doc/${name}/copyright`));
  for (const size of ICON_SIZES)
    writeFileSync(placeFor(`usr/share/icons/hicolor/${size}x${size}/apps/${name}.png`), await iconAt(size));
  writeFileSync(
    placeFor('DEBIAN/control'),
    controlFile(pathsIn(root).reduce((sum, at) => sum + lstatSync(at).size, 0)),
  );

  // Whatever the builder's umask.
  for (const path of pathsIn(root)) chmodSync(path, lstatSync(path).mode & 0o100 ? 0o755 : 0o644);
  // With this, Chromium has its sandbox where user namespaces are off or restricted.
  chmodSync(join(root, PROGRAM, 'chrome-sandbox'), 0o4755);
  // Not in /usr/bin, where npm may put the command of the same name.
  const link = placeFor(`usr/games/${name}`);
  chmodSync(dirname(link), 0o755);
  symlinkSync(`/${PROGRAM}/${name}`, link);

  const deb = join(output, `${productName}-${version}-linux-${ARCHITECTURE}.deb`);
  await promisify(execFile)('dpkg-deb', ['--root-owner-group', `-Z${compression}`, '--build', root, deb]).catch(
    (error) => {
      throw error.code === 'ENOENT' ? new Error('The deb needs dpkg-deb, from the package dpkg.') : error;
    },
  );
  return deb;
}

function pathsIn(folder: string): string[] {
  return ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })].map((path) => join(folder, path));
}

async function iconAt(size: number): Promise<Buffer> {
  const canvas = createCanvas(size, size);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(await loadImage(join(ROOT, 'tools/icon/icon.png')), 0, 0, size, size);
  return canvas.encode('png');
}
