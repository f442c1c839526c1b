// `npm run build`: makes dist/ (the site) and lib/ (the package's exports).

import { build } from "./pipeline.js";
import { main } from "./support/shell.js";

await main(build);
