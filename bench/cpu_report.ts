// Preloaded into a program, this prints as it ends the CPU seconds of its main thread and of all.

if (!("WorkerGlobalScope" in globalThis)) {
  addEventListener("unload", () => {
    const [main, all] = [process.threadCpuUsage(), process.cpuUsage()]
      .map(({ user, system }) => (user + system) / 1e6);
    console.log(JSON.stringify({ main, all }));
  });
}
