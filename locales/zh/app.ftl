app-lessons = 课程
app-playground = 演练场
app-tracer = 追踪器
app-lab = 规则实验室
app-practice = 练习
app-back = 返回上一处
app-forward = 前往下一处
app-back-to-lesson = 回到课文
app-back-to-lesson-short = ← 课文

app-settings = 设置
app-theme = 主题
app-system = 跟随系统
app-light = 浅色
app-dark = 深色
app-language = 语言
app-zoom = 缩放
app-zoom-reset = 实际大小
app-motion = 动画
app-animate = 用动画显示走法和步骤

app-keyboard = 键盘
app-show-shortcuts = 查看快捷键（F1）
app-shortcuts = 快捷键
app-everywhere = 所有界面
app-next-control = 下一个控件
app-previous-control = 上一个控件
app-use-control = 操作获得焦点的控件
app-leave-control = 离开文本框，或关闭对话框
app-shortcuts-note = 在文本框中输入时，编辑所需的按键不会触发快捷键。

app-no-window = 无法打开窗口。{ $trouble }没有窗口时仍可使用各项命令，详见 `nimlab --help`。
app-no-display = 没有可用的图形环境：DISPLAY 和 WAYLAND_DISPLAY 均未设置。请在桌面环境中启动，或用 `ssh -X` 连接。
app-bad-display = 无法使用显示服务“{ $display }”（{ $cause }）。请在桌面环境中启动，或用 `ssh -X` 连接。在 Debian 或 Ubuntu 上需要安装 `libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 libegl1 libgl1`。
lessons-not-watched = 无法监视课程文件夹（{ $cause }），保存的改动要重新启动后才会显示。
app-no-library = 系统库出错（{ $cause }）。在 Debian 或 Ubuntu 上请安装 `libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 libegl1 libgl1`。
app-no-opengl-linux = OpenGL 不可用（{ $cause }）。在 Debian 或 Ubuntu 上请安装 `libgl1 libegl1 libgl1-mesa-dri`，其他系统请安装 Mesa 软件包。
app-no-opengl = 需要 OpenGL 2 或更高版本（{ $cause }）。请安装或更新显卡驱动。
