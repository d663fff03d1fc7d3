// Runs when npm installs or packs the project.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * To install globally from git, npm runs a second npm in a temporary clone. That one inherits `--global`, and so puts a
 * link to the clone where the package belongs. The package would be unpacked through the link, and deleted with it.
 */
function removeLinkToTemporaryClone(): void {
  const { _PACOTE_NO_PREPARE_: isGitInstall, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!isGitInstall || !prefix || !name) return;
  const packageDirectory = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (
    !existsSync(packageDirectory) ||
    !lstatSync(packageDirectory).isSymbolicLink() ||
    realpathSync(packageDirectory) !== realpathSync('.')
  )
    return;
  unlinkSync(packageDirectory);
  mkdirSync(packageDirectory);
}

removeLinkToTemporaryClone();
await import('./setup.ts');
