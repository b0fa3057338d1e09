import { describeIgnored, dropIgnoredOptions, fitsFirstRelease } from './first-release/options.ts';
import { FIRST_RELEASE, RELEASE } from './release.ts';
import type { Scenario } from './scenario.ts';

/** Works out which release a scenario is from, and leaves out what this one must not take from it. */
export function adaptScenario(given: Scenario) {
  const release = given.release ?? (fitsFirstRelease(given) ? FIRST_RELEASE : RELEASE);
  const { scenario, ignored } =
    release === FIRST_RELEASE ? dropIgnoredOptions(given) : { scenario: given, ignored: [] };
  const checkpointsSetAside = release !== RELEASE && (given.checkpoints ?? []).length > 0;
  let notice: string | undefined;
  if (checkpointsSetAside)
    notice = `This scenario was recorded by Fusillade ${release}, and this is ${RELEASE}. Its checkpoints are set aside, and the fight may go differently.`;
  // The recorder always wrote checkpoints, so one with none may have been typed for this release.
  else if (given.release === undefined && ignored.length > 0) notice = describeIgnored(ignored, RELEASE);
  return {
    scenario: checkpointsSetAside ? { ...scenario, checkpoints: [] } : scenario,
    release,
    checkpointsSetAside,
    notice,
  };
}
