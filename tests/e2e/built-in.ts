// What browser tests and benchmarks need of the source. It uses Vite's features, so it is loaded by source.ts.
export { readAllLessons, readCourse } from '../../src/build/content/course.ts';
export { translatorFor } from '../../src/build/strings.ts';
export { writeRecord } from '../../src/core/record.ts';
export { cursorAt } from '../../src/inspector/cursor.ts';
export { play } from '../unit/helpers.ts';
export { extend } from '../../src/core/playback.ts';
export { report } from '../../src/core/report.ts';
