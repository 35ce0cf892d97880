// biome-ignore-all lint/suspicious/noArrayIndexKey: tokens have no identity but their place, and never move
import { Highlight } from 'prism-react-renderer';

const LONGEST_HIGHLIGHTED = 20_000;
const UNSTYLED = { plain: {}, styles: [] };

export function Code({ text, language }: { text: string; language?: string }) {
  const highlighted = language && text.length <= LONGEST_HIGHLIGHTED && (
    <Highlight code={text} language={language} theme={UNSTYLED}>
      {({ tokens }) => (
        <code>
          {tokens.map((line, row) => [
            row > 0 && '\n',
            line.map(({ types, content, empty }, column) => (
              <span key={column} data-token={types.at(-1)}>
                {empty ? '' : content}
              </span>
            )),
          ])}
        </code>
      )}
    </Highlight>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <pre className="code" tabIndex={0}>
      {highlighted || text}
    </pre>
  );
}
