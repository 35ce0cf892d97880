import type { Agent, AgentSettings } from '#core';

export type Review = ReturnType<NonNullable<Agent['review']>>;

const REPOSITORY_SKILL = /^\.(?:claude|agents|codex|opencode)\/skills\/([^/]+)(?:\/SKILL\.md)?$/;

/** An agent's own review, with what holds for every agent: no two skills of one name, and the loaders' warnings. */
export function reviewed({ skills, plugins, workdir }: AgentSettings, ...own: Partial<Review>[]): Review {
  const names = skills.map(({ name }) => name);
  const inWorkdir = new Set(workdir?.files.map(({ path }) => REPOSITORY_SKILL.exec(path)?.[1]));
  const twice = names.filter((name, index) => names.indexOf(name) !== index);
  const copies = (workdir?.files ?? []).filter(({ path }) =>
    names.some((name) => `/${path}`.endsWith(`/${name}/SKILL.md`)),
  );
  return {
    problems: [
      ...twice.map((name) => `two skills are named "${name}"; keep one`),
      ...names
        .filter((name) => inWorkdir.has(name))
        .map(
          (name) => `the workdir has its own skill "${name}", so no arm would be without it; add a remove step for it`,
        ),
      ...own.flatMap(({ problems = [] }) => problems),
    ],
    notes: [
      ...own.flatMap(({ notes = [] }) => notes),
      ...copies.map(
        ({ path }) => `The workdir holds ${path}, so an arm without that skill can read it; add a remove step.`,
      ),
      ...[...skills, ...plugins, workdir].flatMap((part) => part?.warnings ?? []),
    ],
  };
}

/** For the agents that cannot load a Claude Code plugin. */
export function refusePlugins({ plugins }: AgentSettings, agent: string): Partial<Review> {
  return {
    problems: plugins.map(
      ({ name }) => `${agent} cannot load the Claude Code plugin "${name}"; use Claude Code, or drop it`,
    ),
  };
}
