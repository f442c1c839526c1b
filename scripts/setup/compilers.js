// The compilers that the tests of Java, C and C++ need.

import { UserError, which } from "../support/shell.js";
import { installMissingPackages } from "./debian.js";

/** Installs them, or says what to install. */
export async function setUpCompilers() {
  const found = () => ({
    "default-jdk-headless": which("javac"),
    gcc: which("gcc"),
    "g++": which("g++"),
  });
  await installMissingPackages(found());
  if (Object.values(found()).every(Boolean)) return;
  throw new UserError(
    "the tests need javac, gcc and g++ (on Debian: sudo apt-get install default-jdk-headless g++)",
  );
}
