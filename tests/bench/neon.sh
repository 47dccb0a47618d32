#!/bin/sh
# Checks in the disassembly of an ARM build that the hot loops are NEON.
# Usage: neon.sh BUILD_FOLDER OBJDUMP
set -eu
build=${1:?usage: neon.sh BUILD_FOLDER OBJDUMP} objdump=${2:?usage: neon.sh BUILD_FOLDER OBJDUMP}
status=0

# The instructions that lie between a backward branch and its target, on standard output.
loops() {
	"$objdump" --disassemble="$2" --no-show-raw-insn "$build/src/$1.neon.o" | awk '
		/^ +[0-9a-f]+:/ {
			text[++count] = $0
			place[$1] = count
			if ($2 ~ /^(b|cb|tb)/)
				for (field = 3; field < NF; field++)
					if ($(field + 1) ~ /^</ && ($field ":") in place)
						for (i = place[$field ":"]; i <= count; i++)
							looped[i] = 1
		}
		END { for (i = 1; i <= count; i++) if (i in looped) print text[i] }'
}

# expect OBJECT FUNCTION INSTRUCTION...: each pattern must match in a loop of the function.
expect() {
	object=$1 function=$2
	shift 2
	code=$(loops "$object" "$function")
	for pattern; do
		if count=$(printf '%s\n' "$code" | grep -cE "[[:space:]]$pattern"); then
			printf 'ok %-14s %3d of %s\n' "$function" "$count" "$pattern"
		else
			echo "FAILED $function: no loop in $object.neon.o has $pattern"
			status=1
		fi
	done
}

sprites=render/sprites
if "$objdump" -f "$build/src/$sprites/paint.neon.o" | grep -q aarch64; then
	blend='mul.v[0-9]+\.8h'
	expect $sprites/paint paint_discs "$blend" 'sqdmulh.v[0-9]+\.8h' 'uqsub.v[0-9]+\.8h'
	expect $sprites/send send_lines 'st[rp].q[0-9]' 'uzp1.v[0-9]+\.8h'
	expect $sprites/place place_discs 'ld4.\{v' 'fmul.v[0-9]+\.4s'
	expect physics/pairs first 'fmul.v[0-9]+\.2d' 'fsqrt.v[0-9]+\.2d'
else
	blend='vmul\.i16.q'
	expect $sprites/paint paint_discs "$blend" 'vqdmulh\.s16.q' 'vqsub\.u16.q'
	expect $sprites/send send_lines 'vst1\.' 'vmovn\.i32'
fi
expect $sprites/paint paint_stencil "$blend"
expect $sprites/paint paint_image "$blend"
expect $sprites/outline shade_figure "$blend"
exit $status
