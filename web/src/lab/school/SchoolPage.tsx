import { useEffect } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { useCourse } from "../../net/routes/school";
import { Answered } from "../../ui";
import { LessonPage } from "./LessonPage";
import { Overview } from "./Overview";
import { ShoeReportPage } from "./ShoeReportPage";
import { TestShoePage } from "./TestShoePage";
import "../page/study.css";
import "./school.css";
import "./lesson.css";
import "./test-shoe.css";

export default function SchoolPage() {
  const course = useCourse();
  const [address] = useLocation();
  useEffect(() => {
    if (address) scrollTo(0, 0);
  }, [address]);
  return (
    <Answered answer={course}>
      {({ lessons, examples, strategy }) => (
        <Switch>
          <Route path="/school">
            <Overview lessons={lessons} />
          </Route>
          <Route path="/school/test-shoe">
            <TestShoePage taught={strategy} />
          </Route>
          <Route path="/school/test-shoe/:code">
            {({ code }) => <ShoeReportPage code={code} />}
          </Route>
          {lessons.map((lesson, place) => (
            <Route key={lesson.id} path={`/school/${lesson.id}/:part?`}>
              {({ part }: { part?: string }) => (
                <LessonPage
                  {...{ lesson, part }}
                  example={examples[lesson.id]}
                  number={place + 1}
                  next={lessons[place + 1]}
                />
              )}
            </Route>
          ))}
          <Redirect to="/school" replace />
        </Switch>
      )}
    </Answered>
  );
}
