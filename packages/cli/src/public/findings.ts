export * from '#findings';
