import { useStored } from "../../ui";
import { api, dataOf } from "../http";
import type { Schema } from "../types";
import { UNCHANGING, useAnswer } from "../useAnswer";
import { asProfile } from "./me";

export type Progress = Schema<"SchoolProgress">;
export type Lesson = Schema<"Lesson">;

export function useCourse() {
  return useAnswer(["course"], () => dataOf(api.GET("/api/school")), UNCHANGING);
}

export function useProgress() {
  return useAnswer(["school"], async () =>
    dataOf(api.GET("/api/profile/school", await asProfile())),
  );
}

/** The first lesson that is not passed, and after the last a test shoe. */
export function nextStep({ lessons, next }: Progress): { title: string; href: string } {
  const lesson = lessons.find(({ id }) => id === next);
  return lesson
    ? { title: lesson.title, href: `/school/${lesson.id}` }
    : { title: "A test shoe", href: "/school/test-shoe" };
}

export function hasBegun({ lessons }: Progress): boolean {
  return lessons.some(({ best, answered }) => best !== null || answered > 0);
}

/** Whether this browser has tried a lesson, which the lobby must know before it can ask. */
export const useAttendsSchool = () => useStored("attends-school", false);
