import { API_VERSION } from "@taskloom/config";
import { Hono } from "hono";
import { authenticate } from "../access/authenticate.js";
import { METADATA_PATH, resourceMetadata } from "../access/oauth-resource.js";
import { addressGuard } from "../access/own-address.js";
import { feedRoute } from "../feed/feed-route.js";
import { boardFiles } from "./board-files.js";
import { lastChangeRoute, leaseRoute } from "./forwarder-routes.js";
import { mcpRoute } from "./mcp-route.js";
import { openApiDocument } from "./openapi.js";
import { readyRoute } from "./ready-route.js";
import { requestLogger } from "./request-log.js";
import { jsonResponse, methodNotAllowed, Refusal, replyResponse } from "./responses.js";
import type { AppEnv, Services } from "./services.js";
import { catalogueOf, toolRoute } from "./tool-route.js";

export function createApp(services: Services): Hono<AppEnv> {
  const { catalogue, baseUrl, oauth, version } = services;
  const app = new Hono<AppEnv>();
  const guardAddress = addressGuard(services.listenUrl, baseUrl);
  const logRequest = requestLogger(services);

  app.use(async (c, next) => {
    const startedAt = performance.now();
    await next();
    logRequest(c, startedAt);
  });
  app.use((c, next) => {
    guardAddress(c.env.incoming);
    return next();
  });

  app.get("/healthz", () => jsonResponse({ success: true, data: { status: "alive" } }));
  app.get("/readyz", readyRoute(services));
  if (oauth) {
    const metadata = resourceMetadata(baseUrl, oauth);
    app.on("GET", [METADATA_PATH, `${METADATA_PATH}/mcp`], () => jsonResponse(metadata));
  }

  const needsToken = authenticate(services);
  app.use("/mcp", needsToken).use("/api/*", needsToken);
  app.post("/mcp", mcpRoute(services)).all(() => methodNotAllowed("POST"));
  app.post("/api/v1/tools/:name", toolRoute(services)).all(() => methodNotAllowed("POST"));
  app.get("/api/v1/changes", feedRoute(services)).all(() => methodNotAllowed("GET"));
  app
    .get("/api/v1/about", () => jsonResponse({ success: true, data: { version, api: API_VERSION } }))
    .all(() => methodNotAllowed("GET"));
  app.get("/api/v1/changes/last", lastChangeRoute(services)).all(() => methodNotAllowed("GET"));
  app.post("/api/v1/leases/renew", leaseRoute(services, "renewLeases")).all(() => methodNotAllowed("POST"));
  app.post("/api/v1/leases/expire", leaseRoute(services, "expireLeases")).all(() => methodNotAllowed("POST"));
  app
    .get("/api/v1/openapi.json", (c) => {
      const tools = catalogueOf(c, services).describe(c.get("caller"), { unadvertised: true });
      return jsonResponse(openApiDocument(tools, baseUrl, version));
    })
    .all(() => methodNotAllowed("GET"));

  for (const handler of boardFiles()) app.get("*", handler);

  app.notFound(() => {
    const message =
      "Nothing is at this address. MCP is at /mcp, and /api/v1/openapi.json lists the JSON API.";
    return new Refusal("VALIDATION_ERROR", message, { status: 404, reason: "unknown_route" }).toResponse();
  });
  app.onError((error, c) => {
    if (error instanceof Refusal) {
      c.set("code", error.code);
      return error.toResponse();
    }
    const reply = catalogue.failure(error);
    c.set("code", reply.error.code);
    return replyResponse(reply);
  });
  return app;
}
