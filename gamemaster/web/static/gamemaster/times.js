// Shows times in the reader's own zone, and counts down to deadlines.
"use strict";

const localTime = new Intl.DateTimeFormat(undefined, {
  weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit",
});
// The server's clock decides, and the reader's may be wrong.
const serverNow = document.querySelector("[data-now]")?.dataset.now;
const clockError = serverNow ? Date.now() - Date.parse(serverNow) : 0;

function timeLeft(seconds) {
  if (seconds <= 0) return "resolving…";
  const minutes = Math.floor(seconds / 60), hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.floor(hours / 24)} days left`;
  if (hours) return `${hours} h ${minutes % 60} min left`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")} left`;
}

function showTimes() {
  for (const time of document.querySelectorAll("time[datetime]:not([title])")) {
    time.title = time.textContent;
    time.textContent = localTime.format(new Date(time.dateTime));
  }
  for (const counter of document.querySelectorAll("[data-until]")) {
    counter.textContent = timeLeft(Math.floor((Date.parse(counter.dataset.until) - Date.now() + clockError) / 1000));
  }
}

showTimes();
setInterval(showTimes, 1000);
