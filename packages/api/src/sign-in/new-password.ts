import { z } from "zod";

export const newPassword = z.string().min(10, "Use 10 characters or more").max(128);
