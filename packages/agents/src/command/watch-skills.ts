import { type AgentSettings, type Bundle, fromWeb, type SkillWatcher } from '#core';
import { textOf } from '../bundles/read-folder.ts';
import { skillUse } from '../bundles/skill-use.ts';
import { callsInRequest } from './calls-in-request.ts';

/** How many of a skill's lines are looked for, and how many must be found: one may be a hit of `grep`'s. */
const MOST_LINES = 24;
const ENOUGH_LINES = 2;
/** A shorter line, such as a heading, could be anyone's. */
const TELLING_LENGTH = 24;
const MOST_FETCHES = 100;

/** A line as it stands in a JSON body. */
const escaped = (line: string): string => JSON.stringify(line).slice(1, -1);

/** The first lines of a skill's instructions that the model could have from nowhere else. */
function tellingLines(skill: Bundle, elsewhere: string): string[] {
  const lines = [...new Set(instructionsOf(skill).split('\n'))]
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !elsewhere.includes(line));
  const long = lines.filter((line) => line.length >= TELLING_LENGTH);
  return long.length > 0 ? long.slice(0, MOST_LINES) : lines.sort((a, b) => b.length - a.length).slice(0, 1);
}

function instructionsOf({ files }: Bundle): string {
  const main = files.find(({ path }) => path === 'SKILL.md');
  return main ? textOf(main).replace(/^---[\s\S]*?\n---/, '') : '';
}

/**
 * Tells what a command did with skills from what passes the gateway, since it prints no tool calls. A skill was loaded
 * if its instructions reached a model or the command's output, by whatever way.
 */
export function watchSkills({ skills, systemPrompt }: AgentSettings, prompt: string): SkillWatcher {
  const watched = skills.map((skill) => {
    const others = skills.map((other) => other.description + (other === skill ? '' : instructionsOf(other)));
    return { name: skill.name, lines: tellingLines(skill, [prompt, systemPrompt, ...others].join('\n')) };
  });
  const loaded = new Set<string>();
  const fetched = new Set<string>();
  const look = (text: string, spell: (line: string) => string): void => {
    for (const { name, lines } of watched.filter(({ name }) => !loaded.has(name))) {
      const found = lines.filter((line) => text.includes(spell(line))).length;
      if (found > 0 && found >= Math.min(ENOUGH_LINES, lines.length)) loaded.add(name);
    }
  };
  return {
    onModelRequest(body) {
      look(body, escaped);
      if (!/skill|plugin/i.test(body)) return;
      for (const source of skillUse([...callsInRequest(body).values()]).skillsFetched) {
        if (fetched.size < MOST_FETCHES) fetched.add(source);
      }
    },
    report(answer, httpCalls) {
      look(answer, (line) => line);
      // A command that never got through to the web fetched nothing, whatever its tool said.
      return { skillsLoaded: [...loaded], skillsFetched: httpCalls.some(fromWeb) ? [...fetched] : [] };
    },
  };
}
