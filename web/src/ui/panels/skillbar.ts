import { type Client, type Skill, TICKS_PER_SECOND } from "ninegrid";
import type { Actions } from "../../game/actions.js";
import type { Aiming } from "../../game/aiming.js";
import { rangeOf } from "../../game/relations.js";
import { localised, nameOf, t } from "../../i18n/index.js";
import { Bar, fill, h, labelled, setShare, setText } from "../dom.js";
import { icon, skillTile, tile } from "../icons.js";
import { Panel } from "../panel.js";

interface Slot {
  skill: Skill | undefined;
  element: HTMLElement;
  wait: HTMLElement;
}

/** The auto-attack, the skills with their cooldowns and tooltips, and experience. */
export class SkillBar extends Panel {
  private readonly attack: HTMLElement;
  private readonly row = h("div", "slots");
  private readonly tooltip = h("div", "tooltip glass");
  private readonly experience = new Bar("experience");
  private slots: Slot[] = [];
  private explained: Skill | undefined;

  constructor(
    private readonly client: Client,
    actions: Actions,
    private readonly aiming: Aiming,
  ) {
    super("skillbar");
    this.attack = labelled(
      t("attack"),
      actionButton("slot", () => actions.toggleAttack(), tile("sword", "#aab4c4"), h("kbd", "", "Q")),
    );
    this.attack.title = t("attack");
    const jump = labelled(
      t("jump"),
      actionButton("round glass", () => client.jump(), icon("up")),
    );
    const next = labelled(
      t("help.target"),
      actionButton("round glass", () => actions.nextTarget(), icon("target")),
    );
    this.tooltip.role = "tooltip";
    this.element.append(this.tooltip, h("div", "extras touch-only", next, jump), this.row, this.experience.element);
    this.build();
  }

  override update(): void {
    const { clock, self, sheet, skills } = this.client;
    if (skills.length !== this.slots.length || this.slots.some(({ skill }, i) => skill !== this.aiming.skillAt(i)))
      this.build();
    this.attack.classList.toggle("active", self?.attacking ?? false);
    this.experience.set(sheet.experience / sheet.nextLevel);
    this.slots.forEach(({ skill, element, wait }, i) => {
      const ticks = Math.max(0, skills[i].until - clock.predictedTick);
      const seconds = (ticks * clock.tickMs) / 1000;
      wait.hidden = ticks === 0;
      setShare(wait, ticks / Math.max(skill?.cooldown ?? 0, ticks, 1));
      setText(wait, seconds > 0.6 ? String(Math.ceil(seconds)) : "");
      element.classList.toggle("starved", (self?.mana ?? 0) < (skill?.cost ?? 0));
      element.classList.toggle("active", skill === this.aiming.skill);
    });
  }

  private build(): void {
    this.slots = this.client.skills.map((_, i) => this.slot(this.aiming.skillAt(i), i));
    fill(this.row, this.attack, ...this.slots.map(({ element }) => element));
  }

  private slot(skill: Skill | undefined, index: number): Slot {
    const { aiming } = this;
    const wait = h("b", "wait");
    const element = labelled(
      nameOf(skill),
      h("button", "slot", skill && skillTile(skill), wait, index < 9 && h("kbd", "", String(index + 1))),
    );
    element.onpointerenter = element.onpointerdown = () => this.explain(skill);
    element.onpointerleave = () => this.explain(undefined);
    onPress(element, "pointerup", () => {
      aiming.skill = skill;
      aiming.release(skill);
    });
    return { skill, element, wait };
  }

  /** Shows a skill's tooltip, and its shape on the ground. */
  private explain(skill: Skill | undefined): void {
    if (skill || this.aiming.skill === this.explained) this.aiming.skill = skill;
    this.explained = skill;
    if (!skill) {
      fill(this.tooltip);
      return;
    }
    const { shape } = skill;
    const seconds = (ticks: number) => ticks / TICKS_PER_SECOND;
    const facts = [
      shape && t(`shape.${shape.kind}`, (shape.kind === "rect" ? shape.length : shape.radius) / 1000),
      skill.aim !== "self" && t("range", rangeOf(this.client, skill) / 1000),
      skill.cost > 0 && t("cost", skill.cost),
      skill.castTime > 0 ? t("castTime", seconds(skill.castTime)) : t("instant"),
      skill.cooldown > 0 && t("cooldown", seconds(skill.cooldown)),
    ];
    fill(
      this.tooltip,
      h("h3", "", nameOf(skill)),
      h("small", "", facts.filter(Boolean).join(" · ")),
      h("p", "", localised(skill.description)),
    );
  }
}

/** A click doesn't come after a long press, or while another finger is on the stick, so pointers are read directly. */
function onPress(element: HTMLElement, moment: "pointerdown" | "pointerup", act: () => void): void {
  element.addEventListener(moment, ({ button }) => button === 0 && act());
  element.addEventListener("click", (event) => !(event as PointerEvent).pointerType && event.detail === 0 && act());
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

function actionButton(className: string, act: () => void, ...children: Node[]): HTMLElement {
  const element = h("button", className, ...children);
  onPress(element, "pointerdown", act);
  return element;
}
