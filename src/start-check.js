// The build puts this in index.html, ahead of the game's script, which can't report that it failed to start.
// It is ES5, so that it runs in any browser.
// biome-ignore-all lint/complexity/useArrowFunction: ES5
// biome-ignore-all lint/complexity/useOptionalChain: ES5
// biome-ignore-all lint/correctness/noUnusedVariables: ES5 has no catch clause without a binding
// biome-ignore-all lint/complexity/useRegexLiterals: a literal would be a syntax error in the browsers that it detects
(function () {
  var TOO_OLD = 'This browser is too old for the game, which needs at least __OLDEST_BROWSERS__.';
  var NO_CONNECTION = 'The game could not be loaded. Check your connection.';
  var LOCAL_FILE =
    "The game was opened as a file (file://), where browsers won't run it. Serve this folder from a web server, as with npm start.";
  var SCRIPT_PATH = '__SCRIPT_PATH__';

  function showFailure(text) {
    var box = document.getElementById('start-failure');
    if (!box) {
      document.addEventListener('DOMContentLoaded', showFailure.bind(null, text));
      return;
    }
    if (!box.hidden) return;
    box.querySelector('p').textContent = text;
    box.querySelector('button').style.display = text === NO_CONNECTION ? '' : 'none';
    box.hidden = false;
    document.getElementById('menus').style.display = 'none';
  }

  /** Each of these came with the oldest supported release of one engine: Safari, Chrome and Firefox, in that order. */
  function isBrowserSupported() {
    try {
      return new RegExp('(?<=a)') && CSS.supports('color', 'color-mix(in srgb, red, red)') && [].toSorted;
    } catch (error) {
      return false;
    }
  }

  /** Other scripts' errors arrive here too. The static title stays until the game has started. */
  function handleError(event) {
    var isOwnScript = String(event.filename || event.target.src).indexOf(SCRIPT_PATH) >= 0;
    if (!isOwnScript || document.querySelector('#menus > .layer')) return;
    if (event.filename) showFailure(TOO_OLD);
    else showFailure(location.protocol === 'file:' ? LOCAL_FILE : NO_CONNECTION);
  }

  addEventListener('error', handleError, true);
  if (!isBrowserSupported()) showFailure(TOO_OLD);
})();
