import * as v from "valibot";
import { type DataStores, STORE_ROUTES } from "../stores/kinds.ts";
import { bodiless, taking } from "../stores/route.ts";
import { exportData, importData } from "./exports.ts";

/** Every route that needs nothing but the stores. */
export const DATA_ROUTES = {
  ...STORE_ROUTES,
  "GET /api/data": bodiless(exportData),
  "POST /api/data": taking(v.unknown(), async (stores: DataStores, json) => ({
    message: await importData(json, "The file", stores),
  })),
};
