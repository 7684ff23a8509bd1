package main

import (
	judgeBinary "encoding/binary"
	judgeReflect "reflect"
	judgeSyscall "syscall"
)

var (
	judgeKernel    = judgeSyscall.NewLazyDLL("kernel32.dll")
	judgeCounter   = judgeKernel.NewProc("QueryPerformanceCounter")
	judgeFrequency = judgeKernel.NewProc("QueryPerformanceFrequency")
	judgeTicks     [8]byte
)

func judgeAsk(function *judgeSyscall.LazyProc) int64 {
	function.Call(judgeReflect.ValueOf(&judgeTicks).Pointer())
	return int64(judgeBinary.LittleEndian.Uint64(judgeTicks[:]))
}

// On Windows, Go's own clock ticks too seldom to time a turn.
func judgeNanoseconds() int64 {
	ticks, perSecond := judgeAsk(judgeCounter), judgeAsk(judgeFrequency)
	return ticks/perSecond*1e9 + ticks%perSecond*1e9/perSecond
}
