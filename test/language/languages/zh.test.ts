import { testWords } from './chains';

testWords('zh', {
  irregular: '學生>学生 謝謝>谢谢 電腦>电脑 髮>发 發>发 臺灣>台湾 沒有>没有',
  unmarked: '',
  never: '沒有>有 不會>会',
});
