// An sshd on loopback that stands for several machines. Its keys and settings are its own, and
// neither end reads the user's.

import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { findFreePort, LOOPBACK, run, startDaemon } from "./daemons.ts";

/** Run by root, sshd needs this folder, which Debian makes only when it starts the service. */
const PRIVILEGE_FOLDER = "/run/sshd";

/** `homes` has each machine's home folder by its name. `bin` gets an `ssh` that knows those names. */
export async function startLogins(folder, bin, homes, env) {
  const path = (name) => join(folder, name);
  const port = findFreePort();
  Deno.mkdirSync(folder);
  for (const key of ["host", "user"]) {
    await run("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", path(key)]);
  }
  const variables = Object.entries(env).map(([name, value]) => `export ${name}='${value}'`);
  const files = {
    "known_hosts": [`machine ${Deno.readTextFileSync(path("host.pub"))}`],
    "login": [
      ...variables,
      'export HOME="$MACHINE_HOME" TABIYA_HOME="$MACHINE_HOME/.tabiya"',
      'cd && exec sh -c "$SSH_ORIGINAL_COMMAND"',
    ],
    "sshd_config": [
      `ListenAddress ${LOOPBACK}:${port}`,
      `HostKey ${path("host")}`,
      `AuthorizedKeysFile ${path("user.pub")}`,
      `AllowUsers ${userInfo().username}`,
      "AuthenticationMethods publickey",
      "DisableForwarding yes",
      "PermitUserRC no",
      "PidFile none",
      // The check of modes refuses any key under /tmp, although this folder is the user's alone.
      "StrictModes no",
      "AcceptEnv MACHINE_HOME",
      `SetEnv HOME=${folder}`,
      `ForceCommand sh ${path("login")}`,
    ],
    "ssh_config": [
      ...Object.entries(homes).map(([name, home]) => `Host ${name}\nSetEnv MACHINE_HOME=${home}`),
      "Host *",
      `HostName ${LOOPBACK}`,
      `Port ${port}`,
      "HostKeyAlias machine",
      `UserKnownHostsFile ${path("known_hosts")}`,
      "GlobalKnownHostsFile none",
      `IdentityFile ${path("user")}`,
      "IdentitiesOnly yes",
      "IdentityAgent none",
      "BatchMode yes",
    ],
  };
  for (const [name, lines] of Object.entries(files)) {
    Deno.writeTextFileSync(path(name), `${lines.join("\n")}\n`);
  }
  const ssh = join(bin, "ssh");
  const client = `#!/bin/sh\nexec /usr/bin/ssh -F ${path("ssh_config")} "$@"\n`;
  Deno.writeTextFileSync(ssh, client, { mode: 0o755 });

  await using daemons = new AsyncDisposableStack();
  if (Deno.uid() === 0 && !existsSync(PRIVILEGE_FOLDER)) {
    Deno.mkdirSync(PRIVILEGE_FOLDER, { mode: 0o755 });
    daemons.defer(() => Deno.removeSync(PRIVILEGE_FOLDER));
  }
  const sshd = ["/usr/sbin/sshd", "-D", "-e", "-f", path("sshd_config")];
  daemons.use(
    await startDaemon(folder, sshd, env, () => run(ssh, [Object.keys(homes)[0], "true"])),
  );
  return daemons.move();
}
