// The built-ins that the game uses and its oldest supported browsers lack. test/compat.test.ts checks that none is missing.
import 'core-js/modules/es.map.group-by.js';
import 'core-js/modules/es.uint8-array.from-base64.js';
import 'core-js/modules/es.uint8-array.to-base64.js';
