import { testScreens } from '../e2e/screens.ts';

testScreens('zh-tw');
testScreens('zh-cn');
