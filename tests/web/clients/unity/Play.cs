// A game on a German computer with a poor connection. It prints a line for each thing that it is told.

using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text;
using UnityEngine;

static class Play
{
    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        var logger = new PathloomLogger { site = arguments[0] + "/", token = arguments[1], tries = 3 };

        logger.Heartbeat(pulse => Console.WriteLine("pulse {0} {1}", pulse.class_name, pulse.sid));
        logger.NextTask(advice => Console.WriteLine("first {0} {1}", advice.next_concept, advice.next_diff));
        StandIn.RunFrames();

        StandIn.RepliesToLose = 2;
        logger.Log("costs-1", 0.25f, attempts: 2, help: true, done: advice => { throw new Exception("in the game"); });
        logger.Log("no such task", true);
        logger.Log("costs-2", false);
        logger.Log("costs-3", false, done: advice => Console.WriteLine("weak {0} {1}", advice.weak[0], advice.message));
        StandIn.RunFrames();
        Console.WriteLine("waits {0}", string.Join(" ", StandIn.Waits));
        Console.WriteLine("score {0}", StandIn.Bodies[2].Split('&').First(pair => pair.StartsWith("correct")));

        logger.Log("costs-4", true, done: advice => Console.WriteLine("resumed"));
        foreach (string message in new[] { "OnDisable", "OnEnable" })
            typeof(PathloomLogger).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(logger, null);
        StandIn.RunFrames();

        StandIn.RepliesToLose = 3;
        logger.Log("costs-5", true, failed: cause => Console.WriteLine("gave up " + cause));
        logger.site = "no address";
        logger.Heartbeat(failed: cause => Console.WriteLine("bad address"));
        StandIn.RunFrames();
        Console.WriteLine("pending {0} after {1} requests", logger.Pending, StandIn.Bodies.Count);
    }
}
