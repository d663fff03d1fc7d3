// Icons for buttons and labels in the menus.

import { drawCentredPicture } from '../lib/palette.ts';
import { createSpriteGroup, type SpriteSet } from '../lib/sprites.ts';
import { STAR_PIXEL_MAP } from '../props/emblems.ts';

const ICONS = {
  play: '##....... ####..... ######... ########. ######### ########. ######... ####..... ##.......',
  pause: `${'###...### '.repeat(8)} WWW...WWW`,
  back: '....#.... ...##.... ..###.... .######## ######### .######## ..###.... ...##.... ....#....',
  retry: '..####.## .######## ###..#### ##..##### ##....... ##....... ###...##. .#######. ..#####..',
  home: '....s.... ...sss... ..sssss.. .sssssss. sssssssss .#######. .##mm#u#. .##mm###. .WWmmWWW.',
  map: '..uuuuu.. .hhhuuhh. hhhuuhhhh uhhuuuhhh uuhhuuhhu uuhhuuhuu Uuhuuuuuu .Uuuuuhu. ..UUUUU..',
  options: '.pp...... #pp###### .pp...... ......cc. ######cc# ......cc. ...yy.... ###yy#### ...yy....',
  medal: 'uuu...sss .uuu.sss. ..uusss.. ...yyy... ..yjjyy.. .yjyyyyY. .yjyyyyY. ..yyyyY.. ...YYY...',
  replay: '.ee...ee. edde.edde edde.edde .ee...ee. ......... ######..# #s####.## ######### ######..#',
  share: '......### .....#### ....#.### ####..... ###...... ####..... ....#.### .....#### ......###',
  link: '....####. ....#..## ....#...# .....c..# ####c#### #..c..... #...#.... ##..#.... .####....',
  picture: '######### #cccccyy# #cccccyy# #ccgcccc# #cgggccc# #gggggGc# #ggggGGG# ######### WWWWWWWWW',
  download: '...###... ...###... ...###... .#######. ..#####.. ...###... c...#...c c.......c ccccccccc',
  upload: '....#.... ...###... ..#####.. .#######. ...###... ...###... c..###..c c.......c ccccccccc',
  lock: '..ddddd.. .dd...dd. .dd...dd. jjjjjjjjj yyyykyyyy yyykkkyyy yyyykyyyy yyyykyyyy YYYYYYYYY',
  sound: '...#..c.. ..##...c. ####....c ####.c..c ####.c..c ####.c..c ####....c ..##...c. ...#..c..',
  mute: '...#..... ..##..... ####ss.ss ####.sss. ####.sss. ####ss.ss ..##..... ...#.....',
  fullscreen: '###...### #.......# #.......# ......... ......... ......... #.......# #.......# ###...###',
  stats: '......yyy ......yyy ...hh.yyy ...hh.yyy cc.hh.yyy cc.hh.yyy cc.hh.yyy ......... #########',
  keys: '######### #E#E#E#E# ######### #E#E#E#E# ######### ##EEEEE## WWWWWWWWW',
  check: '........h .......hh ......hhh h....hhhg hh..hhhg. hhhhhhg.. ghhhhg... .ghhg.... ..gg.....',
  flag: 'm##kk##kk m##kk##kk mkk##kk## mkk##kk## m##kk##kk m##kk##kk m........ m........ m........',
  star: STAR_PIXEL_MAP,
  flame: '....o.... ...oo.... ...ooo..o o.ooyoooo oooyyyooo ooyyjyyoo soyj#jyos .syj#jys. ..syyys..',
  'rotate-phone': '###.yyy.. #u#....y. #u#...yyy #u#....y. ###...... ......... ..####### ..#uccu## ..#######',
};

export const ICON_SPRITES: SpriteSet = createSpriteGroup('icon', ICONS, drawCentredPicture);
