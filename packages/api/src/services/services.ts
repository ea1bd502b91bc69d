import { type Database, openDatabase } from "@memwarden/db";
import { initialiseFromToken, releaseLeases, type System, sealOlderTeams } from "@memwarden/engine";
import { log } from "@memwarden/log";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { scheduleBackups } from "../backup/schedule";
import { createWatches, type Watches } from "../degraded/watches";
import { createRates, type Rates } from "../limits/rates";
import { createMetrics, type Metrics } from "../operations/metrics";
import { type Auth, createAuth } from "../sign-in/auth";
import { createOidcProvider, type OidcProvider } from "../sign-in/oidc-provider";
import { setupNotice } from "../sign-in/setup-token";
import { type Site, siteOf } from "../site/site";
import { Background } from "./background";
import { createCourier } from "./courier";
import { createEmbedder } from "./embedder";
import { createLanguageModel } from "./language-model";
import { scheduleWork } from "./schedule-work";
import { loadSecret } from "./secret";
import { placeOf, readSettings, type Settings } from "./settings";
import { Traffic } from "./traffic";

/** What lives as long as the server does. */
export interface Services {
  settings: Settings;
  database: Database;
  system: System;
  auth: Auth;
  oidc: OidcProvider | undefined;
  site: Site;
  traffic: Traffic;
  background: Background;
  metrics: Metrics;
  watches: Watches;
  /** How many writes of each writer may wait to be checked by meaning. */
  meaningAllowance: RateLimiterMemory;
  rates: Rates;
}

export async function createServices(database: Database, settings: Settings): Promise<Services> {
  const traffic = new Traffic();
  const background = new Background();
  const system: System = {
    db: database.client,
    now: (): Date => new Date(),
    secret: await loadSecret(database.client, settings),
    embedder: createEmbedder(settings),
    giveWay: () => traffic.giveWay().then(() => background.throwIfStopping()),
    courier: createCourier(settings),
    flushShare: settings.MEMWARDEN_FLUSH_AT,
    dreams: {
      hour: settings.MEMWARDEN_DREAM_HOUR,
      maxSeconds: settings.MEMWARDEN_DREAM_SECONDS,
      maxTokens: settings.MEMWARDEN_DREAM_TOKENS,
    },
  };
  const watches = createWatches(system);
  const metrics = createMetrics(system, watches.degradations);
  const model = createLanguageModel(settings);
  system.model = model && watches.model.watching(model);
  system.monitor = { ...metrics, embedderWasLate: () => watches.embeddings.suspect() };
  await sealOlderTeams(system);
  if (database.kind === "embedded") await releaseLeases(system);
  if (settings.MEMWARDEN_INIT_TOKEN) await initialiseFromToken(system, settings.MEMWARDEN_INIT_TOKEN);
  const site = siteOf(settings);
  return {
    settings,
    database,
    system,
    traffic,
    background,
    metrics,
    watches,
    meaningAllowance: new RateLimiterMemory({ points: 20, duration: 60 }),
    site,
    auth: createAuth(database.client, system.secret, site),
    oidc: createOidcProvider(settings),
    rates: createRates(settings.MEMWARDEN_RATE_LIMIT),
  };
}

async function openServices(): Promise<Services> {
  const settings = readSettings(process.env);
  log.level = settings.MEMWARDEN_LOG_LEVEL;
  const services = await createServices(await openDatabase(placeOf(settings)), settings);
  await scheduleBackups(services);
  // Not for the log, which is often kept where more people can read it.
  process.stdout.write(await setupNotice(services, process.env.PORT || "7420"));
  scheduleWork(services);
  return services;
}

// Next.js bundles each route apart, so a module's own variable would open the database once per bundle.
const shared = globalThis as { memwardenServices?: Promise<Services> };

export function getServices(): Promise<Services> {
  shared.memwardenServices ??= openServices();
  return shared.memwardenServices;
}
