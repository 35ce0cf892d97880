import { type Model, modelName } from '#core';

/** A model's id, with its provider only when another of the models has the same id. */
export function modelLabel(model: Model, among: readonly Model[]): string {
  return among.some((other) => other.id === model.id && other.provider !== model.provider)
    ? modelName(model)
    : model.id;
}
