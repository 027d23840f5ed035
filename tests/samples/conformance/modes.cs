// Adds up the numbers, and behaves as `mode` says once they reach 7.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

public class Solution {
    static int kept;
    static bool warm;

    int Down(int depth) {
        return depth == 0 ? 0 : Down(depth - 1) + 1;
    }

    public object solution(string mode, int[] numbers) {
        int total = numbers.Sum();
        bool wasWarm = warm;
        warm = true;
        if (mode == "keeps_state") return kept += total;
        if (mode == "changes_arguments") Array.Fill(numbers, -1);
        if (mode == "prints") {
            Console.WriteLine("[1]\n{\"is\":\"loaded\"}");
            Console.Error.WriteLine("디버그");
        }
        if (total < 7) return total;
        var hoard = new List<object>();
        while (mode == "loops") {}
        while (mode == "sleeps") System.Threading.Thread.Sleep(1000);
        while (mode == "fills_heap") hoard.Add(new int[100_000]);
        while (mode == "fills_native_memory") Marshal.Copy(new byte[1 << 20], 0, Marshal.AllocHGlobal(1 << 20), 1 << 20);
        while (mode == "floods") Console.WriteLine(new string('x', 1000));
        if (mode == "recurses") return Down(-1);
        if (mode == "recurses_honestly") return total + Down(100_000) - 100_000;
        if (mode == "throws") throw new InvalidOperationException("too much");
        if (mode == "exits") Environment.Exit(3);
        if (mode == "is_killed") Environment.FailFast(null);
        if (mode == "reads_stdin") return int.Parse(Console.ReadLine());
        if (mode == "closes_stdout") Console.Out.Close();
        if (mode == "returns_nothing") return null;
        if (mode == "returns_text") return "" + total;
        if (mode == "is_random") return new Random().Next(1_000_000_000) + 1000;
        if (mode == "is_wrong" || mode == "hides_a_fault" && !wasWarm) {
            Console.WriteLine("sum " + total);
            return total + 1;
        }
        return total;
    }
}
