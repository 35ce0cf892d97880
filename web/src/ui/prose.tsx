import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Code } from './code.tsx';
import { Table } from './layout.tsx';

/** Past this many characters, text is shown as it is, since parsing hostile Markdown can take seconds. */
const LONGEST_MARKDOWN = 20_000;

const Heading: Components['h1'] = ({ children }) => <p className="prose-heading">{children}</p>;

const COMMON: Components = {
  ...{ h1: Heading, h2: Heading, h3: Heading, h4: Heading, h5: Heading, h6: Heading },
  img: ({ alt, src }) => <span className="muted">[image: {[alt, src].filter(Boolean).join(', ')}]</span>,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  table: ({ children }) => <Table label="Table">{children}</Table>,
  pre: ({ children }) => {
    const { className = '', children: text = '' } = Object(children).props ?? {};
    return <Code language={className.replace('language-', '')} text={String(text).trimEnd()} />;
  },
};

const INERT: Components = {
  ...COMMON,
  a: ({ children, href }) => (
    <>
      {children}
      {href && children !== href && <span className="muted"> ({href})</span>}
    </>
  ),
};

/** Markdown whose HTML and images are shown as text. So are its links, unless it is the site owner's own. */
export function Prose({ text, trusted = false }: { text: string; trusted?: boolean }) {
  if (text.length > LONGEST_MARKDOWN) return <Code text={text} />;
  return (
    <div className="prose">
      <Markdown remarkPlugins={[remarkGfm]} components={trusted ? COMMON : INERT}>
        {text}
      </Markdown>
    </div>
  );
}
