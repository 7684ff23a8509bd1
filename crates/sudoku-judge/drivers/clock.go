package main

import judgeTime "time"

var judgeStart = judgeTime.Now()

func judgeNanoseconds() int64 { return judgeTime.Since(judgeStart).Nanoseconds() }
