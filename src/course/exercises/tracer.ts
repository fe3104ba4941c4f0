// Imported whole from here, the object that holds these is made on an exercise's page, not on every lesson's.
export * from '../../engine/tracer.ts';
