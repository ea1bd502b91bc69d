import type { RequestListener, ServerResponse } from "node:http";

/** The requests that have not been answered in full. */
export class InFlight {
  private readonly open = new Set<ServerResponse>();
  private isDraining = false;

  track(listener: RequestListener): RequestListener {
    return (request, response) => {
      this.open.add(response);
      response.once("close", () => this.open.delete(response));
      if (this.isDraining) sayLast(response);
      listener(request, response);
    };
  }

  /** Tells each caller to take its next request elsewhere. */
  drain(): void {
    this.isDraining = true;
    this.open.forEach(sayLast);
  }

  /** An event stream never ends by itself, so it does not count. */
  get unfinished(): number {
    return [...this.open].filter((one) => !/event-stream/.test(`${one.getHeader("content-type")}`)).length;
  }
}

function sayLast(response: ServerResponse): void {
  if (!response.headersSent) response.setHeader("Connection", "close");
}
