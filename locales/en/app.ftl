app-lessons = Lessons
app-playground = Playground
app-tracer = Tracer
app-lab = Rule lab
app-practice = Practice
app-back = Go back
app-forward = Go forward
app-back-to-lesson = Back to the lesson
app-back-to-lesson-short = ← Lesson

app-settings = Settings
app-theme = Theme
app-system = System
app-light = Light
app-dark = Dark
app-language = Language
app-zoom = Zoom
app-zoom-reset = Actual size
app-motion = Motion
app-animate = Animate moves and steps

app-keyboard = Keyboard
app-show-shortcuts = Show the shortcuts (F1)
app-shortcuts = Keyboard shortcuts
app-everywhere = Everywhere
app-next-control = Next control
app-previous-control = Previous control
app-use-control = Use the control that has the ring
app-leave-control = Leave a text field, or close a dialog
app-shortcuts-note = While you type in a text field, it keeps the keys that it needs.

app-no-window = The window cannot open. { $trouble } The commands still work without one: see `nimlab --help`.
app-no-display = There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. Start it from a desktop session, or connect with `ssh -X`.
app-bad-display = The display “{ $display }” cannot be used ({ $cause }). Start it from a desktop session, or connect with `ssh -X`. On Debian or Ubuntu it needs `libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 libegl1 libgl1`.
lessons-not-watched = Saved lessons will show only after a restart, because their folder cannot be watched ({ $cause }).
app-no-library = A system library failed ({ $cause }). On Debian or Ubuntu, install `libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 libegl1 libgl1`.
app-no-opengl-linux = OpenGL is not available ({ $cause }). Install `libgl1 libegl1 libgl1-mesa-dri` on Debian or Ubuntu, or your system’s Mesa packages.
app-no-opengl = It needs OpenGL 2 or later ({ $cause }). Install or update the graphics driver.
