carom.ini(5)

# NAME

carom.ini - the configuration of carom

# DESCRIPTION

_/etc/carom/carom.ini_ chooses the scenes that *carom*(1) shows, its words,
pictures and keys, and the screen. Every setting has a default, so the file may
be empty. *carom check* finds mistakes, and *carom sample* prints a file to start
from.

Later wins: the defaults, this file, settings saved from a form, and *--set*. A
saved value lapses when the value that it replaced is changed here.

# SYNTAX

The file is INI in UTF-8: a line is a *[section]*, a *key = value*, or a comment
that starts with *#* or *;*. Names ignore case, and indentation means nothing. An
unknown name, or a setting given twice, is an error.

A comment may follow a value, but not a title, a caption or a word, where *#* and
*;* are ordinary characters. Quotes round a value are dropped; inside double
quotes, *\\n* starts a new line, and *\\"* and *\\\\* are a quote and a backslash.

Numbers have a decimal point and no other separator. *yes* and *true* mean *on*,
and *no* and *false* mean *off*. A path starts from the folder of the file.
Pictures are PNG, JPEG or SVG.

A value in *[keys]* is *none*, or the kernel's names for keys, without KEY\_, or
for buttons, separated by commas. A key that is bound there leaves its usual
action.

Each scene has a section of its own name, which also takes *title* and *caption*.

# SETTINGS

Each is shown with its default.

## [show]

*playlist*
	The scenes to show, in order and separated by commas; the gallery offers the same. If empty, every scene but sandbox and testcard.

*duration* = 40
	How long each scene runs while nobody plays. It is a number from 1 to 10000000 (s).

*attract* = on
	Scenes play themselves until a key is pressed. If off, each waits for its player, and nothing advances or resets by itself. It is on or off.

*idle* = 90
	How long after the last key the show resets, dropping what visitors changed. It is a number from 1 to 10000000 (s).

*pin*
	The digits that open the staff menu under --kiosk. With none, it stays shut there.

*language* = en
	Of the words on screen. It is en, es, fa, ru or sv.

*hours* = always
	When the screen is on, in local time, such as: mon-fri 09:00-17:30, sat 10:00-16:00.

## [display]

*backend* = auto
	How to reach the screen. auto takes fbdev, and drm only where there is no fbdev device. It is auto, fbdev or drm.

*device* = auto
	Which screen: a path such as /dev/fb1, or a driver's name as carom probe lists it. auto prefers /dev/fb0.

*flip* = auto
	Hardware page flipping, which prevents tearing. auto flips only on drivers that are known to do it properly. It is auto, on or off.

*fps* = 60
	The most frames a second. It changes how smooth the show is, never what happens. It is a whole number from 1 to 300.

*rotate* = 0
	Turns the picture, and touch with it, clockwise by this many degrees. It is 0, 90, 180 or 270.

*format* = auto
	The pixel format, such as rgb565 or xbgr8888, for a driver that reports the wrong one. auto believes the driver.

## [theme]

*name* = night
	Light on dark, or dark on white. It is night or paper.

*background*
	A colour as #RRGGBB, or a picture, which is scaled to cover the screen. If empty, the theme's colour.

*overlay* = on
	If off, only the background, walls and balls are drawn, and the box is as large as the screen allows. It is on or off.

*logo*
	The venue's mark, shown in a corner and formed by the logo scene. If empty, carom's own. It is a picture file.

## [keys]

*up* = up, kp8, kpminus, btn\_dpad\_up
	The arrow up.

*down* = down, kp2, kpplus, btn\_dpad\_down
	The arrow down.

*left* = left, kp4, kpslash, btn\_dpad\_left
	The arrow left.

*right* = right, kp6, kpasterisk, btn\_dpad\_right
	The arrow right.

*enter* = enter, kpenter, kp5, ok, select, btn\_south, btn\_trigger
	Opens, confirms, and does a scene's one action.

*back* = esc, kp0, kpdot, exit, back, btn\_east, btn\_thumb
	Goes back one level.

*pause* = space, pause, play, playpause, btn\_start
	Pauses and resumes.

*step* = dot
	Moves a paused scene on by one frame.

*restart* = r, kp7
	Starts the scene again.

*previous* = pageup, kp9, channeldown, previoussong, btn\_tl
	Goes to the scene before.

*next* = pagedown, kp3, channelup, nextsong, btn\_tr
	Goes to the next scene.

*help* = f1, kp1, help, info, btn\_select
	Shows the keys.

*rates* = f3
	Shows frames and updates a second.

*staff* = f10, menu, btn\_mode
	Held for three seconds, opens the staff menu.

*quit* = q, end
	Ends the program, as Ctrl-C does. Under --kiosk they only go back.

*erase* = backspace, delete
	Rubs out the last digit typed.

## [input]

*ignore*
	Devices to leave alone, such as a barcode reader: their names as carom probe lists them, separated by commas.

## [logo]

Order out of chaos

*count* = auto
	How many balls; auto suits the screen and the machine. It is a whole number from 1000 to 60000, or auto.

*text*
	Words for the balls to form, in any script. If empty, they form theme.logo. It is text of at most 60 characters.

## [gas]

A gas in a box

*width* = 960
	The box, wall to wall. It is a whole number from 20 to 8000.

*height* = 540
	The box, ceiling to floor. It is a whole number from 20 to 8000.

*columns* = 16
	Balls in each row of the lattice. It is a whole number from 1 to 200.

*rows* = 9
	Balls in each column of the lattice. It is a whole number from 1 to 200.

*energy* = 400
	The total kinetic energy, with speeds in units a tick and masses of 1. It is a number from 0 to 1000000.

*movers* = 4
	How many balls, from number 1, share the energy at first. It is a whole number from 1 to 40000.

*radius* = 16
	Of every ball. It is a number from 1 to 1000.

*tick* = 10
	The time in which a ball moves by its speed. It is a number from 1 to 1000 (ms).

## [break]

The biggest break

*count* = auto
	How many balls; auto suits the screen and the machine. It is a whole number from 5000 to 200000, or auto.

## [bounce]

The perfect bounce

*x1* = 10
	The box's left side, on a ground 640 wide. It is a whole number from 0 to 640.

*y1* = 10
	The box's top, on a ground 480 high. It is a whole number from 0 to 480.

*x2* = 630
	The box's right side. It is a whole number from 0 to 640.

*y2* = 470
	The box's floor. It is a whole number from 0 to 480.

*radius* = 40
	Of the ball. It is a number from 1 to 200.

*gravity* = 1
	In units per tick squared, with a tick of 1/60 s. It is a number from 0 to 10.

## [heat]

Heat is motion

*count* = auto
	How many balls; auto suits the screen and the machine. It is a whole number from 100 to 20000, or auto.

## [worm]

Catch the worm

## [piston]

Squeezing a gas

*count* = auto
	How many balls; auto suits the screen and the machine. It is a whole number from 300 to 10000, or auto.

## [trio]

Three at play

*collide* = on
	Off: the balls pass through each other. It is on or off.

*x1* = 10
	The box's left side, on a ground 640 wide. It is a whole number from 0 to 640.

*y1* = 10
	The box's top, on a ground 480 high. It is a whole number from 0 to 480.

*x2* = 630
	The box's right side. It is a whole number from 0 to 640.

*y2* = 470
	The box's floor. It is a whole number from 0 to 480.

## [rewind]

Can time run backwards?

*count* = auto
	How many balls; auto suits the screen and the machine. It is a whole number from 1000 to 100000, or auto.

## [paddle]

Keep it up

*width* = 56
	Of the paddle, in a box 320 wide. It is a whole number from 10 to 200.

## [brownian]

The dancing grain

*count* = auto
	How many balls; auto suits the screen and the machine. It is a whole number from 300 to 50000, or auto.

## [drift]

Adrift

*picture*
	The picture that drifts, with its transparency. With none, a triangle. It is a picture file.

*size* = auto
	The picture's longer side, in a box 280 by 240. auto is its own size in pixels, up to 120. It is a whole number from 5 to 240, or auto.

## [mixing]

Why gases mix

*count* = 320
	How many balls in all, rounded down to an even number. It is a whole number from 10 to 5120.

*mass\_ratio* = 8
	How many times heavier the heavy balls are. It is a whole number from 1 to 16.

*cover* = 4
	The share of the box that the balls cover, or less if they are very few. It is a number from 0.1 to 20 (%).

## [steer]

Steer the ball

## [sky]

Why mountain air is thin

*count* = auto
	How many balls; auto suits the screen and the machine. It is a whole number from 100 to 10000, or auto.

*cover* = 1.9
	The share of the box that the balls cover. The law is exact for a thin gas. It is a number from 0.1 to 5 (%).

## [road]

On the road

*speed* = 4
	At first, in units a tick of 50 ms, on a road 480 long. It is a whole number from 1 to 16.

## [demon]

Maxwell’s demon

*count* = 160
	How many balls in all, rounded down to an even number. It is a whole number from 20 to 2000.

## [sandbox]

Sandbox

*width* = 1600
	The box, wall to wall. It is a number from 0.001 to 1000000.

*height* = 900
	The box, ceiling to floor. It is a number from 0.001 to 1000000.

*gravity* = 0
	Downward, in units per second squared. It is a number from 0 to 1000000000.

*ball*
	X Y VX VY RADIUS MASS [#RRGGBB]: one ball. MASS may be the word fixed. It may repeat.

*fill*
	COUNT RADIUS MASS SPEED [#RRGGBB]: balls placed all over the box, each with that speed in a random direction. It may repeat.

*wall*
	X1 Y1 X2 Y2: a wall of no thickness, solid on both sides and at its ends. It may repeat.

*trails* = 0
	How many balls, from number 1, draw their paths. It is a whole number from 0 to 8.

*again* = 0
	While nobody plays, it starts again after this long. 0 is never. It is a number from 0 to 86400 (s).

## [testcard]

Test card

## [scene NAME]

A variant: a scene under a new name, for the playlist or *--scene*. It takes that
scene's settings, and starts from their defaults.

*type*
	The scene that it is a variant of.

## [words]

Replaces any word on screen. *carom words* lists them with their keys. {1} and
{2} stand for the figures that carom fills in.

# FILES

_/etc/carom/carom.ini_
	The configuration.

_/var/lib/carom/settings.ini_
	What staff saved in the service's forms.

_~/.local/state/carom/settings.ini_
	What was saved when carom was run by hand.

# SEE ALSO

*carom*(1)
