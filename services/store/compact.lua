-- Replace all but the last of a table's commits by their archive, and drop its larger read models.
-- Without an archive among the arguments, the table must have one already.
local commits, archive, retries, models, standings, behind, resting = unpack(KEYS)
local id, now, count, hash, body = unpack(ARGV)

if redis.call('ZSCORE', behind, id) or tonumber(redis.call('ZSCORE', resting, id) or 0) > tonumber(now) then
  return 0
end
if body then
  local last = redis.call('XREVRANGE', commits, '+', '-', 'COUNT', 1)[1]
  if not last or last[1] ~= count .. '-0' or last[2][4] ~= hash then
    return 0
  end
  redis.call('SET', archive, body)
  -- A trimmed stream would keep the memory of its last block.
  redis.call('DEL', commits)
  redis.call('XADD', commits, last[1], unpack(last[2]))
elseif redis.call('EXISTS', archive) == 0 then
  return 0
end

redis.call('DEL', retries, standings)
local kept = redis.call('HMGET', models, 'checkpoint', 'head', 'card')
redis.call('DEL', models)
if kept[1] then
  redis.call('HSET', models, 'checkpoint', kept[1], 'head', kept[2], 'card', kept[3], 'slim', 1)
end
redis.call('ZREM', resting, id)
return 1
