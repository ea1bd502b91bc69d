import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Checkbox, FieldRow, TextArea, TextField } from "@/components/ui/fields";
import { useCue } from "@/i18n/use-cue";
import { useTerm } from "@/i18n/use-term";
import { type FormValues, localInput } from "@/lib/form-values";
import type { Inputs, Outputs } from "@/lib/trpc";
import type { Content } from "./types";

type Written = Omit<Inputs["memories"]["write"], "commit">;

const NO_CLAIM = { entity: null, attribute: null, value: null, multiValued: false };

/** The fields of a memory's content. `children` stand between its text and its details. */
export function ContentFields({ content, children }: { content?: Content; children?: ReactNode }): ReactNode {
  const t = useTranslations("memory");
  // A claim that was read from the text is read again from the new text, unless the editor gives one.
  const given = content?.claimDerived ? { ...content, ...NO_CLAIM } : content;
  const field = (
    name: "entity" | "attribute" | "value" | "why" | "howToApply" | "description",
  ): ReactNode => <TextField name={name} label={t(name)} defaultValue={given?.[name] ?? ""} />;
  return (
    <>
      <TextArea name="text" label={t("text")} hint={t("textHint")} defaultValue={content?.text} required />
      {children}
      <FieldRow>
        {field("entity")}
        {field("attribute")}
        {field("value")}
      </FieldRow>
      <Checkbox
        name="multiValued"
        label={t("multiValued")}
        hint={t("claimHint")}
        defaultChecked={given?.multiValued}
      />
      {field("why")}
      {field("howToApply")}
      {field("description")}
      <FieldRow>
        <TextField
          name="consent"
          label={t("consent")}
          hint={t("consentHint")}
          maxLength={500}
          defaultValue={content?.consent ?? ""}
        />
        <TextField
          name="purpose"
          label={t("purpose")}
          hint={t("purposeHint")}
          maxLength={500}
          defaultValue={content?.purpose ?? ""}
        />
      </FieldRow>
      <FieldRow>
        <TextField
          name="anchors"
          label={t("anchors")}
          placeholder={t("anchorsHint")}
          defaultValue={content?.givenAnchors.join(", ")}
        />
        <TextField
          name="expiresAt"
          label={t("expires")}
          type="datetime-local"
          defaultValue={localInput(content?.expiresAt)}
        />
      </FieldRow>
    </>
  );
}

export function contentOf(values: FormValues): Pick<Written, keyof Content & keyof Written> {
  return {
    text: values.text("text"),
    entity: values.optional("entity"),
    attribute: values.optional("attribute"),
    value: values.optional("value"),
    multiValued: values.checked("multiValued"),
    why: values.optional("why"),
    howToApply: values.optional("howToApply"),
    // Empty, it clears the one that was there.
    description: values.text("description"),
    // Sent even when empty, since an edit that is silent about them keeps them.
    consent: values.optional("consent") ?? "",
    purpose: values.optional("purpose") ?? "",
    anchors: values.list("anchors"),
    expiresAt: values.time("expiresAt")?.toISOString(),
  };
}

/** Announces a write that went through. One that the gate turned away is thrown, so its form stays open. */
export function useGateAnswer(): (answer: Outputs["memories"]["write"]) => void {
  const t = useTranslations("memory");
  const cueOf = useCue();
  const term = useTerm();
  return ({ outcome, reasons }) => {
    const said = reasons
      .map(({ code, cue }) =>
        [term("reasonHelp", code), cue && `“${cueOf({ code, cue })}”`].filter(Boolean).join(" "),
      )
      .join(" ");
    if (outcome !== "stored" && outcome !== "pending") throw new Error(t("notSaved", { reasons: said }));
    toast.success(t(outcome === "stored" ? "saved" : "proposed"), { description: said });
  };
}
