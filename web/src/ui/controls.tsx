import { type ReactNode, useId, useState } from 'react';
import { counted } from '../data/reports.ts';

interface SelectProps {
  label: string;
  value: string | null;
  options: (string | [value: string, label: string])[];
  /** The label of the choice that means "none in particular". */
  blank?: string;
  onChange(value: string): void;
}

export function Select({ label, value, options, blank, onChange }: SelectProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value ?? ''} onChange={(event) => onChange(event.target.value)}>
        {blank && <option value="">{blank}</option>}
        {options.map((option) => {
          const [key, text] = typeof option === 'string' ? [option, option] : option;
          return (
            <option key={key} value={key}>
              {text}
            </option>
          );
        })}
      </select>
    </div>
  );
}

/** The start of a long list, and a button that shows more of it. */
export function useMore<T>(items: readonly T[], size: number, noun: string): [T[], ReactNode] {
  const [count, setCount] = useState(size);
  const more = items.length > count && (
    <div className="more">
      <span className="muted small">
        {count} of {counted(items.length, noun)}
      </span>
      <button type="button" className="button" onClick={() => setCount(count * 2)}>
        Show more
      </button>
    </div>
  );
  return [items.slice(0, count), more];
}
