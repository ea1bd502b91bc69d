import { loadPage } from "./page-load";

/** A refusal by a sign-in route. `status` is 0 when the server could not be reached. */
export class SignInError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly retryAfterSeconds = 0,
  ) {
    super(message);
  }
}

async function post(route: string, body: object = {}): Promise<Response> {
  const response = await fetch(`/api/auth/${route}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  }).catch((error: Error) => {
    throw new SignInError(error.message, 0);
  });
  if (response.ok) return response;
  const { message = response.statusText }: { message?: string } = await response.json().catch(() => ({}));
  throw new SignInError(message, response.status, Number(response.headers.get("retry-after")));
}

export async function signIn(email: string, password: string): Promise<void> {
  await post("sign-in/email", { email, password });
}

export async function changePassword(currentPassword: string, newPassword: string): Promise<void> {
  await post("change-password", { currentPassword, newPassword });
}

/** Leaves for the provider, which sends the browser back to `returnTo`. */
export async function signInAtProvider(returnTo: string, invitation?: string): Promise<void> {
  const { url }: { url: string } = await (await post("oidc/start", { returnTo, invitation })).json();
  location.assign(url);
}

export async function signOut(): Promise<void> {
  await post("sign-out").finally(() => loadPage("/"));
}
