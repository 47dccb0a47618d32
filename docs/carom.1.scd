carom(1)

# NAME

carom - balls that collide exactly, on the bare framebuffer

# SYNOPSIS

*carom* [_command_] [_option_...]

# DESCRIPTION

*carom* turns a Linux machine with a screen into an exhibit. It draws on
_/dev/fb0_ or through KMS, with no desktop, and is steered from a keyboard, a
remote, arcade buttons or a touchscreen.

*systemctl enable --now carom* makes the machine an appliance that starts the
show at every boot and locks the public out of the console. The owner's ways in
are SSH, the machine's power button, *carom.off* on the kernel's command line,
and the staff menu, once *show.pin* is set.

# COMMANDS

*run*
	Run the show on a real screen. This is the default. By hand it refuses
	inside a desktop session, and fails if there is no screen; under *--kiosk*
	it waits for one.

*render*
	Run the show on a simulated clock, into pictures, video or a trace. It
	touches no screen, console or input device.

*check* [_file_]
	Check a configuration and the files that it names, and print the settings
	in effect.

*scenes* [_name_]
	List the scenes, or one scene's settings and keys.

*probe*
	List screens and input devices, which would be used, and why.

*ctl* _verb_
	Talk to the running show: *status*, *scene* _name_, *next*, *pause*,
	*resume*, *key* _name_, *set* _section.key=value_, *reload*,
	*screenshot* _file_.

*bench*
	Tell in ten seconds how many balls this machine holds at the full frame
	rate.

*words*
	List every word on screen, under the key that changes it.

*sample*, *manual*
	Print a configuration to start from, or the source of *carom.ini*(5).

# OPTIONS

For *run*, *render* and *check*:

*--config* _file_
	The configuration. *run* and *check* read _/etc/carom/carom.ini_ if it
	exists; *render* reads none unless told.

*--set* _section.key=value_
	One setting, over the configuration and the saved settings. It may repeat.

*--state* _file_
	Where forms save. For *run* the default is _settings.ini_ in
	*$STATE\_DIRECTORY*, or else in *$XDG\_STATE\_HOME*/carom.

For *run* and *render*:

*--scene* _name_
	Only this scene.

*--kiosk*
	No key ends the program or reaches the console.

*--seed* _n_
	With the configuration, the screen's size and the keys, this fixes the whole
	run, bit for bit. For *render* the default is 1.

*--seconds* _s_
	Stop after this long. For *render* the default is 10.

*--keys* _file_
	Play a key script, with _seconds_ _key_ [*down*|*up*] on each line.

*--report* _file_
	Write a JSON report at exit.

For *render*:

*--size* _WxH_, *--fps* _n_
	The panel's size and the frame rate: 1920x1080 and 60 by default.

*--format* _name_, *--pages* _n_, *--paced*
	The pixel format to imitate (*xrgb8888*), 1 or 2 pages (2), and whether to
	sleep between frames as a kiosk does.

*--output* _path_
	_NAME.png_ for the last frame, _FOLDER/_ for each frame, or *-* for
	YUV4MPEG2 on standard output.

*--trace* _file_
	Write every ball's state as CSV.

*--every* _n_
	Keep frame 0, one frame in _n_, and the last.

# KEYS

The four arrows, Enter and Esc do everything, and the screen shows what each
does now. Space pauses, *.* steps a frame, R restarts, PageUp and PageDown
change the scene, F1 helps and F3 shows the frame rate. Holding F10 for three
seconds opens the staff menu. Q, End and Ctrl-C quit, except under *--kiosk*.

# ENVIRONMENT

*CAROM\_KEEP\_LOCK*
	If 1, *run --kiosk* leaves the terminal locked when it ends. The service
	sets it, so that a crash opens no way in.

# SIGNALS

SIGHUP rereads the configuration. SIGTERM and SIGINT end the show, and give the
console back.

# FILES

_/etc/carom/carom.ini_
	The configuration. *systemctl reload carom* rereads it.

_/var/lib/carom/settings.ini_
	What staff have saved from the service's forms.

# EXIT STATUS

0 when done, 1 on a failure while running, 2 for bad arguments or configuration,
and 3 when staff leave the show for a login prompt.

# SEE ALSO

*carom.ini*(5), *systemctl*(1)
