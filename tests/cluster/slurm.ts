// A Slurm cluster of one node on loopback, with its own settings, munge key and state.

import assert from "node:assert/strict";
import { lookup } from "node:dns/promises";
import { hostname, userInfo } from "node:os";
import { join } from "node:path";
import { findFreePort, run, startDaemon, waitUntil } from "./daemons.ts";

/** Returns the daemons, with a `slurm` that runs one of Slurm's commands, and their `env`. */
export async function startSlurm(folder, variables) {
  const path = (name) => join(folder, name);
  // Slurm listens either on every address or on that of the machine's name.
  const { address } = await lookup(hostname(), { family: 4 });
  assert(address.startsWith("127."), `Slurm would listen on ${address}, which is not loopback`);
  const [node] = hostname().split(".");
  const { username } = userInfo();
  const settings = {
    ClusterName: "recipes",
    SlurmctldHost: `${node}(${address})`,
    SlurmctldPort: findFreePort(),
    SlurmdPort: findFreePort(),
    CommunicationParameters: "NoCtldInAddrAny,NoInAddrAny",
    SlurmUser: username,
    SlurmdUser: username,
    // A requeued task waits until its credential has expired.
    AuthInfo: `socket=${path("munge.socket")},cred_expire=10`,
    StateSaveLocation: path("state"),
    SlurmdSpoolDir: path("spool"),
    SlurmctldPidFile: path("slurmctld.pid"),
    SlurmdPidFile: path("slurmd.pid"),
    MailProg: "/bin/true",
    ProctrackType: "proctrack/linuxproc",
    SelectType: "select/cons_tres",
    SelectTypeParameters: "CR_CPU",
    SchedulerParameters: "batch_sched_delay=0,sched_interval=1",
    // The node claims room for two of the recipes' tasks, whatever it has.
    SlurmdParameters: "config_overrides",
    NodeName: `${node} NodeAddr=${address} CPUs=16`,
    PartitionName: "all Nodes=ALL Default=YES",
  };
  for (const name of ["state", "spool"]) Deno.mkdirSync(path(name), { recursive: true });
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  Deno.writeTextFileSync(path("slurm.conf"), lines.join(""));
  Deno.writeFileSync(path("munge.key"), crypto.getRandomValues(new Uint8Array(128)), {
    mode: 0o600,
  });

  const env = { ...variables, SLURM_CONF: path("slurm.conf") };
  const slurm = async (program, ...args) => (await run(program, args, { env })).stdout.trim();
  const munged = [
    ...["/usr/sbin/munged", "--foreground", `--socket=${path("munge.socket")}`],
    ...["key", "pid", "seed"].map((kind) => `--${kind}-file=${path(`munge.${kind}`)}`),
  ];
  const probes = new Map([
    [munged, () => slurm("munge", "--no-input", `--socket=${path("munge.socket")}`)],
    [["/usr/sbin/slurmctld", "-D"], () => slurm("scontrol", "ping")],
    [["/usr/sbin/slurmd", "-D"], async () => assert.equal(await slurm("sinfo", "-ho%t"), "idle")],
  ]);
  await using daemons = new AsyncDisposableStack();
  for (const [command, probe] of probes) {
    daemons.use(await startDaemon(folder, command, env, probe));
  }
  // A task would outlive the daemons.
  daemons.defer(async () => {
    await slurm("scancel", "--partition=all");
    await waitUntil("the tasks to end", async () => await slurm("squeue", "--noheader") === "");
  });
  return Object.assign(daemons.move(), { slurm, env });
}
