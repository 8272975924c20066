import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../../tools/support/bundle.ts';

const TEMPLATES = join(ROOT, 'node_modules/app-builder-lib/templates/nsis');
const FLAGS = {
  isUpdated: 'updated',
  isForceRun: 'force-run',
  isKeepShortcuts: 'keep-shortcuts',
  isNoDesktopShortcut: 'no-desktop-shortcut',
  isDeleteAppData: 'delete-app-data',
};

/** What electron-builder would generate, with plain NSIS in place of the plug-ins that it downloads. */
const HEADER = `
Target amd64-unicode
SetCompress off
!include LogicLib.nsh
!include FileFunc.nsh
!define PRODUCT_NAME Heartbreaker
!define PRODUCT_FILENAME Heartbreaker
!define SHORTCUT_NAME Heartbreaker
!define APP_FILENAME heartbreaker
!define APP_DESCRIPTION Games
!define APP_ID test
!define APP_GUID test
!define UNINSTALL_APP_KEY test
!define UNINSTALL_DISPLAY_NAME Heartbreaker
!define VERSION 1.0.0
!define ONE_CLICK
!define APP_INSTALLER_STORE_FILE heartbreaker-updater\\installer.exe
!macro addLangs
  !insertmacro MUI_LANGUAGE English
!macroend
!macro customCheckAppRunning
!macroend
!macro _flag _a NAME _t _f
  ClearErrors
  \${GetOptions} $CMDLINE "--\${NAME}" $R9
  IfErrors \`\${_f}\` \`\${_t}\`
!macroend
${Object.entries(FLAGS)
  .map(([name, flag]) => `!define ${name} \`"" flag ${flag}\``)
  .join('\n')}
!macro getAllParameters OUT _
  \${GetParameters} \${OUT}
!macroend
!define StdUtils.GetAllParameters "!insertmacro getAllParameters"
!define StdUtils.GetParentPath "!insertmacro getParentPath"
!macro getParentPath OUT PATH
  \${GetParent} "\${PATH}" \${OUT}
!macroend
`;
const PLUG_IN_CALL = /^\s*(WinShell::|SpiderBanner::|\$\{StdUtils\.ExecShellAsUser\}).*$/gm;

/** A new Windows, in `folder`, with no display. */
export function createWine(folder: string) {
  const { DISPLAY: _, WAYLAND_DISPLAY: __, ...inherited } = process.env;
  const env = {
    ...inherited,
    // Wine links a user's Desktop and Documents to those in HOME.
    HOME: folder,
    XDG_CONFIG_HOME: folder,
    USER: userInfo().username,
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: join(folder, 'wine'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=;icacls.exe=n',
  };
  const start = (...args: string[]) => spawn('wine', args, { env, stdio: ['pipe', 'ignore', 'ignore'] });
  return {
    drive: join(env.WINEPREFIX, 'drive_c'),
    start,
    /** Gives the exit status. */
    run: async (...args: string[]) => (await once(start(...args), 'exit'))[0],
    /** What it prints, even if it fails. */
    output: (...args: string[]) =>
      new Promise((resolve) => execFile('wine', args, { env }, (_error, stdout) => resolve(stdout))),
    stop: () => once(spawn('wineserver', ['--kill'], { env, stdio: 'ignore' }), 'exit'),
  };
}

export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

/** Builds an installer of `program` in `folder`, in electron-builder's two passes and from its own templates. */
export async function buildInstaller(wine, folder: string, program: string, include: string) {
  cpSync(TEMPLATES, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((n) => /\.ns[hi]$/.test(n)))
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(PLUG_IN_CALL, ''));
  // In place of the archive and its plug-in.
  const unpack = `!macro extractEmbeddedAppPackage\nFile /r "${program}/*.*"\n!macroend`;
  writeFileSync(join(folder, 'include/extractAppPackage.nsh'), unpack);
  const setup = join(folder, 'setup.exe');
  const uninstaller = join(folder, 'uninstaller.exe');
  function compile(...lines: string[]) {
    const script = [
      HEADER,
      `OutFile "${setup}"`,
      '!addincludedir include',
      ...lines,
      include,
      '!include installer.nsi',
    ];
    writeFileSync(join(folder, 'main.nsi'), script.join('\n'));
    return promisify(execFile)('makensis', ['-V2', '-INPUTCHARSET', 'UTF8', 'main.nsi'], { cwd: folder });
  }
  await compile('!define BUILD_UNINSTALLER', `!define UNINSTALLER_OUT_FILE "${windowsPath(uninstaller)}"`);
  await wine.run(setup);
  await compile(`!define UNINSTALLER_OUT_FILE "${uninstaller}"`);
  return setup;
}

/** Replaces a program of Windows's with one that notes its command line, and gives a way to read that. */
export async function standInFor(wine, folder: string, name: string) {
  const [log, script] = [join(folder, `${name}.log`), join(folder, `${name}.nsi`)];
  const note = `FileOpen $0 "${windowsPath(log)}" w\nFileWrite $0 $CMDLINE\nFileClose $0`;
  const program = join(wine.drive, 'windows/system32', name);
  writeFileSync(
    script,
    `Target amd64-unicode\nOutFile "${program}"\nSilentInstall silent\nSection\n${note}\nSectionEnd`,
  );
  await promisify(execFile)('makensis', ['-V2', script]);
  return () => readFileSync(log, 'utf8');
}
