import { captured, type Manifest } from "./manifest";

export function readRequirements(text: string): Manifest {
  const names = captured(text, /^[ \t]*([A-Za-z\d][\w.-]*)[ \t]*(?:$|[[<>=!~;@(#\\])/gm);
  // Python's packaging takes `Flask_Login` and `flask-login` as one name.
  return { dependencies: names.map((name) => name.toLowerCase().replaceAll("_", "-")), scripts: [] };
}

export function readGoMod(text: string): Manifest {
  const dependencies: string[] = [];
  let block: string | undefined;
  for (const line of text.split("\n")) {
    const [first = "", second = ""] = line.trim().split(/\s+/);
    if (second === "(") block = first;
    else if (first === ")") block = undefined;
    else if (first === "require") dependencies.push(second);
    else if (block === "require" && /^\w/.test(first)) dependencies.push(first);
  }
  return { dependencies, scripts: [] };
}

export function readGemfile(text: string): Manifest {
  return { dependencies: captured(text, /^[ \t]*gem[ \t(]+["']([\w.-]+)["']/gm), scripts: [] };
}

export function readMakefile(text: string): Manifest {
  const targets = captured(text, /^([^\s:=#][^\n:=#]*):(?!:{0,2}=)/gm).flatMap((rule) => rule.split(/\s+/));
  return { dependencies: [], scripts: targets.filter((target) => /^\w[\w./-]*$/.test(target)) };
}

export function readJustfile(text: string): Manifest {
  const recipes = captured(text, /^@?([A-Za-z_][\w-]*)(?:[ \t][^\n:]*)?:(?!=)/gm);
  return { dependencies: [], scripts: [...recipes, ...captured(text, /^alias[ \t]+([\w-]+)/gm)] };
}
