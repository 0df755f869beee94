import "./style.css";
import { Api, ApiError } from "./api.js";
import { showDashboard } from "./dashboard.js";
import { el, messageOf } from "./dom.js";

const tokenKey = "ninegrid-admin-token";

async function enter(token: string): Promise<void> {
  const api = new Api(token);
  try {
    await api.get("status");
    sessionStorage.setItem(tokenKey, token);
    showDashboard(api, () => askForToken("The server no longer takes that token."));
  } catch (error) {
    askForToken(error instanceof ApiError && error.status === 401 ? "That is not the token." : messageOf(error));
  }
}

function askForToken(problem: string): void {
  sessionStorage.removeItem(tokenKey);
  const input = el("input", { type: "password", required: true, autocomplete: "off" });
  const form = el(
    "form",
    "card gate",
    el("h1", {}, el("img", { src: "icon.svg", alt: "" }), "ninegrid admin"),
    el("label", {}, "Admin token", input),
    el("p", "faint", "It is the value of --admin-token, or else what the server printed as it started."),
    problem !== "" && el("p", { className: "bad", role: "alert" }, problem),
    el("button", "primary", "Enter"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    void enter(input.value.trim());
  };
  document.body.replaceChildren(form);
  input.focus();
}

// The token comes in the fragment, which no server logs, and leaves the address bar at once.
const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? sessionStorage.getItem(tokenKey);
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => location.reload());
if (token) void enter(token);
else askForToken("");
